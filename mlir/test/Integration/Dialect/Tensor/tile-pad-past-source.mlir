// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN:     -one-shot-bufferize \
// RUN:     -convert-linalg-to-loops -expand-strided-metadata -lower-affine \
// RUN:     -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:     -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Nothing of the source is left in the second dimension, which is not tiled.
func.func @pad(%high: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %source = arith.constant dense<1> : tensor<1x1xi32>
  %padded = tensor.pad %source low[1, -1] high[0, %high] {
  ^bb0(%i: index, %j: index):
    tensor.yield %nine : i32
  } : tensor<1x1xi32> to tensor<2x?xi32>
  %element = tensor.extract %padded[%c1, %c0] : tensor<2x?xi32>
  // CHECK: 9
  vector.print %element : i32
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  call @pad(%c2) : (index) -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %pad = transform.structured.match ops{["tensor.pad"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %pad tile_sizes [1]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
