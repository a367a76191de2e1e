// RUN: mlir-opt %s -tosa-to-scf=check-scatter-bounds | FileCheck %s

// CHECK-LABEL: func @static_i32
//       CHECK:   %[[K:.*]] = arith.constant 8 : i64
//       CHECK:   %[[INDEX:.*]] = tensor.extract
//       CHECK:   %[[WIDE:.*]] = arith.extsi %[[INDEX]] : i32 to i64
//       CHECK:   %[[OK:.*]] = arith.cmpi ult, %[[WIDE]], %[[K]]
//       CHECK:   cf.assert %[[OK]], "tosa.scatter: index is outside [0, K) at model.py:7:3"
//       CHECK:   tensor.insert_slice
func.func @static_i32(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xf32>) -> tensor<2x8x4xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<2x8x4xf32> loc("model.py":7:3)
  return %0 : tensor<2x8x4xf32>
}

// CHECK-LABEL: func @dynamic_i64
//  CHECK-SAME: (%[[VALUES:[^:]*]]:
//       CHECK:   %[[DIM:.*]] = tensor.dim %[[VALUES]], %c1
//       CHECK:   %[[K:.*]] = arith.index_cast %[[DIM]] : index to i64
//       CHECK:   %[[INDEX:.*]] = tensor.extract
//       CHECK:   %[[OK:.*]] = arith.cmpi ult, %[[INDEX]], %[[K]]
//       CHECK:   cf.assert %[[OK]], "tosa.scatter: index is outside [0, K)"
func.func @dynamic_i64(%values: tensor<2x?x4xf32>, %indices: tensor<2x3xi64>, %input: tensor<2x3x4xf32>) -> tensor<2x?x4xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x?x4xf32>, tensor<2x3xi64>, tensor<2x3x4xf32>) -> tensor<2x?x4xf32> loc(unknown)
  return %0 : tensor<2x?x4xf32>
}
