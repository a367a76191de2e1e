// Pads an image with a border of zeros, as before a convolution. The rows of the
// image are not adjacent in the result, so this is a strided copy.

// REQUIRES: strided-copy
// RUN: mlir-opt %s %pipeline -o %t
// RUN: not grep @memrefCopy %t
// RUN: mlir-cpu-runner %t -O3 -entry-point-result=void -shared-libs=%runtime | FileCheck %s

func.func @pad(%image: tensor<2x3xf32>) -> tensor<4x5xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.pad %image low[1, 1] high[1, 1] {
  ^bb0(%row: index, %column: index):
    tensor.yield %zero : f32
  } : tensor<2x3xf32> to tensor<4x5xf32>
  return %0 : tensor<4x5xf32>
}

// CHECK: ( ( 0, 0, 0, 0, 0 ), ( 0, 1, 2, 3, 0 ), ( 0, 4, 5, 6, 0 ), ( 0, 0, 0, 0, 0 ) )
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %image = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %padded = call @pad(%image) : (tensor<2x3xf32>) -> tensor<4x5xf32>
  %all = vector.transfer_read %padded[%c0, %c0], %zero : tensor<4x5xf32>, vector<4x5xf32>
  vector.print %all : vector<4x5xf32>
  return
}
