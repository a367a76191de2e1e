// RUN: mlir-opt %s -tosa-to-scf | FileCheck %s

// CHECK-LABEL: func @if
//       CHECK:   %[[ZERO:.*]] = arith.constant 0 : index
//       CHECK:   %[[C:.*]] = tensor.extract %arg0[%[[ZERO]], %[[ZERO]]]
//       CHECK:   scf.if %[[C]]
func.func @if(%c: tensor<1x1xi1>, %t: tensor<2xf32>) -> tensor<2xf32> {
  %r = "tosa.cond_if"(%c, %t) ({
  ^bb0(%u: tensor<2xf32>):
    %abs = tosa.abs %u : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %abs : tensor<2xf32>
  }, {
  ^bb0(%u: tensor<2xf32>):
    tosa.yield %u : tensor<2xf32>
  }) : (tensor<1x1xi1>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: func @while
//       CHECK:   %[[ZERO:.*]] = arith.constant 0 : index
//       CHECK:   %[[C:.*]] = tensor.extract %{{.*}}[%[[ZERO]]]
//       CHECK:   scf.condition(%[[C]])
func.func @while(%c: tensor<1xi1>) -> tensor<1xi1> {
  %r = "tosa.while_loop"(%c) ({
  ^bb0(%more: tensor<1xi1>):
    tosa.yield %more : tensor<1xi1>
  }, {
  ^bb0(%more: tensor<1xi1>):
    %next = tosa.logical_not %more : (tensor<1xi1>) -> tensor<1xi1>
    tosa.yield %next : tensor<1xi1>
  }) : (tensor<1xi1>) -> tensor<1xi1>
  return %r : tensor<1xi1>
}
