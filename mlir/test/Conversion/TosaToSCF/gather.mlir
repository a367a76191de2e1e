// RUN: mlir-opt %s -tosa-to-scf | FileCheck %s --check-prefix=NONE
// RUN: mlir-opt %s -tosa-to-scf=gather-rows=unfused | FileCheck %s --check-prefixes=CHECK,UNFUSED
// RUN: mlir-opt %s -tosa-to-scf=gather-rows=all | FileCheck %s --implicit-check-not=tosa.gather --implicit-check-not=cf.assert
// RUN: mlir-opt %s -tosa-to-scf=check-gather-bounds | FileCheck %s --check-prefixes=CHECK,BOUNDS --implicit-check-not="= tosa.gather"

// NONE-LABEL: func @static
//  NONE-NEXT:   tosa.gather

// CHECK-LABEL: func @static
//  CHECK-SAME:   (%[[VALUES:.*]]: tensor<2x8x4xf32>, %[[INDICES:.*]]: tensor<2x3xi32>)
//       CHECK:   %[[EMPTY:.*]] = tensor.empty() : tensor<2x3x4xf32>
//      BOUNDS:   %[[LIMIT:.*]] = arith.constant 8 : i64
//       CHECK:   scf.for %[[N:.*]] = {{.*}} iter_args(%{{.*}} = %[[EMPTY]])
//       CHECK:     scf.for %[[W:.*]] = {{.*}} iter_args(%[[OUT:.*]] = %
//       CHECK:       %[[INDEX:.*]] = tensor.extract %[[INDICES]][%[[N]], %[[W]]]
//      BOUNDS:       %[[OK:.*]] = arith.cmpi ult, %{{.*}}, %[[LIMIT]]
//      BOUNDS:       cf.assert %[[OK]], "tosa.gather: index is outside [0, K) at model.py:7:3"
//       CHECK:       %[[K:.*]] = arith.index_cast %[[INDEX]]
//       CHECK:       %[[ROW:.*]] = tensor.extract_slice %[[VALUES]][%[[N]], %[[K]], 0] [1, 1, 4] {{.*}} to tensor<4xf32>
//       CHECK:       tensor.insert_slice %[[ROW]] into %[[OUT]][%[[N]], %[[W]], 0] [1, 1, 4]
func.func @static(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>) -> tensor<2x3x4xf32> {
  %0 = tosa.gather %values, %indices : (tensor<2x8x4xf32>, tensor<2x3xi32>) -> tensor<2x3x4xf32> loc("model.py":7:3)
  return %0 : tensor<2x3x4xf32>
}

!q = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func @sizes_from_all_types
//       CHECK:   tensor.cast %{{.*}} to tensor<2x?x4x!quant
//       CHECK:   tensor.empty(%{{.*}}) : tensor<2x?x4x!quant
//       CHECK:   tensor.cast %{{.*}} to tensor<?x?x4x!quant
func.func @sizes_from_all_types(%values: tensor<*x!q>, %indices: tensor<2x?xi64>) -> tensor<?x?x4x!q> {
  %0 = tosa.gather %values, %indices : (tensor<*x!q>, tensor<2x?xi64>) -> tensor<?x?x4x!q>
  return %0 : tensor<?x?x4x!q>
}

// CHECK-LABEL: func @fusable_users
//     UNFUSED:   tosa.gather
//     UNFUSED:   tosa.gather
func.func @fusable_users(%values: tensor<1x8x4xf32>, %indices: tensor<1x6xi32>) -> (tensor<2x1x4xf32>, tensor<1x6x4xf32>) {
  %shape = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.gather %values, %indices : (tensor<1x8x4xf32>, tensor<1x6xi32>) -> tensor<1x6x4xf32>
  %1 = tosa.reshape %0, %shape : (tensor<1x6x4xf32>, !tosa.shape<3>) -> tensor<2x3x4xf32>
  %2 = tosa.reduce_sum %1 {axis = 1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x1x4xf32>
  %3 = tosa.gather %values, %indices : (tensor<1x8x4xf32>, tensor<1x6xi32>) -> tensor<1x6x4xf32>
  %4 = tosa.exp %3 : (tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return %2, %4 : tensor<2x1x4xf32>, tensor<1x6x4xf32>
}

// CHECK-LABEL: func @dequantized
//     UNFUSED:   tosa.gather
func.func @dequantized(%values: tensor<1x8x4xi8>, %indices: tensor<1x6xi32>) -> tensor<1x6x4xf32> {
  %0 = tosa.gather %values, %indices : (tensor<1x8x4xi8>, tensor<1x6xi32>) -> tensor<1x6x4xi8>
  %1 = arith.sitofp %0 : tensor<1x6x4xi8> to tensor<1x6x4xf32>
  return %1 : tensor<1x6x4xf32>
}

// CHECK-LABEL: func @two_users
//       CHECK:   scf.for
//       CHECK:   tosa.exp
func.func @two_users(%values: tensor<1x8x4xf32>, %indices: tensor<1x6xi32>) -> (tensor<1x6x4xf32>, tensor<1x6x4xf32>) {
  %0 = tosa.gather %values, %indices : (tensor<1x8x4xf32>, tensor<1x6xi32>) -> tensor<1x6x4xf32>
  %1 = tosa.exp %0 : (tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return %0, %1 : tensor<1x6x4xf32>, tensor<1x6x4xf32>
}

// Fused into the sum, the gather would read the old cache after its update.
// CHECK-LABEL: func @table_is_updated
//       CHECK:   tensor.empty
//       CHECK:   tosa.add
func.func @table_is_updated(%cache: tensor<1x8x4xf32>, %at: tensor<1x2xi32>, %rows: tensor<1x2x4xf32>) -> (tensor<1x8x4xf32>, tensor<1x2x4xf32>) {
  %0 = tosa.gather %cache, %at : (tensor<1x8x4xf32>, tensor<1x2xi32>) -> tensor<1x2x4xf32>
  %1 = tosa.scatter %cache, %at, %rows : (tensor<1x8x4xf32>, tensor<1x2xi32>, tensor<1x2x4xf32>) -> tensor<1x8x4xf32>
  %2 = tosa.add %0, %rows : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
  return %1, %2 : tensor<1x8x4xf32>, tensor<1x2x4xf32>
}
