// Looks up a row of a table for each token. Stock MLIR cannot lower this.

// REQUIRES: gather-scatter
// RUN: mlir-opt %s -tensor-lower-gather-scatter | mlir-opt %pipeline \
// RUN: | mlir-cpu-runner -entry-point-result=void -shared-libs=%runtime | FileCheck %s

func.func @embed(%table: tensor<3x2xf32>, %tokens: tensor<?x1xi32>) -> tensor<?x2xf32> {
  %r = tensor.gather %table[%tokens] gather_dims([0])
      : (tensor<3x2xf32>, tensor<?x1xi32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK: ( ( 5, 6 ), ( 1, 2 ), ( 5, 6 ) )
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %table = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %three = arith.constant dense<[[2], [0], [2]]> : tensor<3x1xi32>
  %tokens = tensor.cast %three : tensor<3x1xi32> to tensor<?x1xi32>
  %r = call @embed(%table, %tokens) : (tensor<3x2xf32>, tensor<?x1xi32>) -> tensor<?x2xf32>
  %all = vector.transfer_read %r[%c0, %c0], %zero : tensor<?x2xf32>, vector<3x2xf32>
  vector.print %all : vector<3x2xf32>
  return
}
