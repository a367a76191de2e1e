// RUN: mlir-opt %s -split-input-file -tosa-to-scf | FileCheck %s --implicit-check-not=cf.assert

// CHECK-LABEL: func @dynamic
//  CHECK-SAME: (%[[VALUES:.*]]: tensor<?x?x?xf32>, %[[INDICES:.*]]: tensor<?x?xi32>, %[[INPUT:.*]]: tensor<?x?x?xf32>)
//   CHECK-NOT:   tensor.cast
//       CHECK:   %[[N:.*]] = tensor.dim %[[INDICES]], %c0
//       CHECK:   %[[W:.*]] = tensor.dim %[[INDICES]], %c1
//       CHECK:   %[[C:.*]] = tensor.dim %[[INPUT]], %c2
//       CHECK:   %[[RESULT:.*]] = scf.for %[[I:.*]] = %{{.*}} to %[[N]] {{.*}} iter_args(%[[OUTER:.*]] = %[[VALUES]])
//       CHECK:     scf.for %[[J:.*]] = %{{.*}} to %[[W]] {{.*}} iter_args(%[[INNER:.*]] = %[[OUTER]])
//       CHECK:       %[[INDEX:.*]] = tensor.extract %[[INDICES]][%[[I]], %[[J]]]
//       CHECK:       %[[K:.*]] = arith.index_cast %[[INDEX]]
//       CHECK:       %[[ROW:.*]] = tensor.extract_slice %[[INPUT]][%[[I]], %[[J]], 0] [1, 1, %[[C]]] [1, 1, 1] : tensor<?x?x?xf32> to tensor<?xf32>
//       CHECK:       tensor.insert_slice %[[ROW]] into %[[INNER]][%[[I]], %[[K]], 0] [1, 1, %[[C]]] [1, 1, 1]
//       CHECK:   return %[[RESULT]]
func.func @dynamic(%values: tensor<?x?x?xf32>, %indices: tensor<?x?xi32>, %input: tensor<?x?x?xf32>) -> tensor<?x?x?xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<?x?x?xf32>, tensor<?x?xi32>, tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}

// -----

// Each size is static in one type only.

// CHECK-LABEL: func @sizes_are_shared
//       CHECK:   tensor.cast %{{.*}} : tensor<?x?x4xf32> to tensor<2x8x4xf32>
//       CHECK:   tensor.cast %{{.*}} : tensor<2x?xi32> to tensor<2x3xi32>
//       CHECK:   tensor.cast %{{.*}} : tensor<?x3x?xf32> to tensor<2x3x4xf32>
//   CHECK-NOT:   tensor.dim
//       CHECK:   tensor.insert_slice {{.*}} : tensor<4xf32> into tensor<2x8x4xf32>
//       CHECK:   %[[RESULT:.*]] = tensor.cast %{{.*}} : tensor<2x8x4xf32> to tensor<?x8x?xf32>
//       CHECK:   return %[[RESULT]]
func.func @sizes_are_shared(%values: tensor<?x?x4xf32>, %indices: tensor<2x?xi32>, %input: tensor<?x3x?xf32>) -> tensor<?x8x?xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<?x?x4xf32>, tensor<2x?xi32>, tensor<?x3x?xf32>) -> tensor<?x8x?xf32>
  return %0 : tensor<?x8x?xf32>
}

// -----

// CHECK-LABEL: func @unranked
//       CHECK:   tensor.cast %{{.*}} : tensor<*xf32> to tensor<?x?x?xf32>
//       CHECK:   tensor.cast %{{.*}} : tensor<*xi32> to tensor<?x?xi32>
//       CHECK:   tensor.cast %{{.*}} : tensor<*xf32> to tensor<?x?x?xf32>
//       CHECK:   %[[LOOP:.*]] = scf.for
//       CHECK:   tensor.cast %[[LOOP]] : tensor<?x?x?xf32> to tensor<*xf32>
func.func @unranked(%values: tensor<*xf32>, %indices: tensor<*xi32>, %input: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// CHECK-LABEL: func @unsigned_with_i64_indices
//       CHECK:   arith.index_cast %{{.*}} : i64 to index
//       CHECK:   tensor.insert_slice {{.*}} : tensor<4xui8> into tensor<2x8x4xui8>
func.func @unsigned_with_i64_indices(%values: tensor<2x8x4xui8>, %indices: tensor<2x3xi64>, %input: tensor<2x3x4xui8>) -> tensor<2x8x4xui8> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xui8>, tensor<2x3xi64>, tensor<2x3x4xui8>) -> tensor<2x8x4xui8>
  return %0 : tensor<2x8x4xui8>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>

// CHECK-LABEL: func @quantized
//       CHECK:   tensor.insert_slice {{.*}} : tensor<4x!quant.uniform<i8:f32, 5.000000e-01:3>> into
func.func @quantized(%values: tensor<2x8x4x!q>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4x!q>) -> tensor<2x8x4x!q> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4x!q>, tensor<2x3xi32>, tensor<2x3x4x!q>) -> tensor<2x8x4x!q>
  return %0 : tensor<2x8x4x!q>
}

// -----

// CHECK-LABEL: func @empty_rows
//       CHECK:   tensor.insert_slice {{.*}} [1, 1, 0] [1, 1, 1] : tensor<0xf32> into tensor<2x8x0xf32>
func.func @empty_rows(%values: tensor<2x8x0xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x0xf32>) -> tensor<2x8x0xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x0xf32>, tensor<2x3xi32>, tensor<2x3x0xf32>) -> tensor<2x8x0xf32>
  return %0 : tensor<2x8x0xf32>
}

// -----

// CHECK-LABEL: func @encoding
//       CHECK:   tensor.cast %{{.*}} : tensor<?x8x4xf32, "cache"> to tensor<2x8x4xf32, "cache">
//       CHECK:   tensor.cast %{{.*}} : tensor<2x8x4xf32, "cache"> to tensor<2x8x4xf32>
func.func @encoding(%values: tensor<?x8x4xf32, "cache">, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xf32>) -> tensor<2x8x4xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<?x8x4xf32, "cache">, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<2x8x4xf32>
  return %0 : tensor<2x8x4xf32>
}

// -----

// CHECK-LABEL: func @inside_cond_if
//       CHECK:   scf.if
//       CHECK:     scf.for
//       CHECK:       tensor.insert_slice {{.*}} : tensor<4xf32> into tensor<2x8x4xf32>
//       CHECK:   else
func.func @inside_cond_if(%cond: tensor<i1>, %values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xf32>) -> tensor<2x8x4xf32> {
  %0 = tosa.cond_if %cond -> (tensor<2x8x4xf32>) {
    %1 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<2x8x4xf32>
    tosa.yield %1 : tensor<2x8x4xf32>
  } else {
    tosa.yield %values : tensor<2x8x4xf32>
  }
  return %0 : tensor<2x8x4xf32>
}
