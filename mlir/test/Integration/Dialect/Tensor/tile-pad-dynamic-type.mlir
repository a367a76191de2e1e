// DEFINE: %{rewrite} = -transform-interpreter
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @pad(%t: tensor<1xi32>) -> tensor<?xi32> {
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %p = tensor.pad %t low[%c2] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<1xi32> to tensor<?xi32>
  return %p : tensor<?xi32>
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %t = arith.constant dense<7> : tensor<1xi32>
  %p = call @pad(%t) : (tensor<1xi32>) -> tensor<?xi32>
  %x = tensor.extract %p[%c2] : tensor<?xi32>
  // CHECK: 7
  vector.print %x : i32
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %ops = transform.structured.match ops{["tensor.pad"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %ops tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
