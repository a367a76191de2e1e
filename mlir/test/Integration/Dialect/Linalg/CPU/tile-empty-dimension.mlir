// DEFINE: %{rewrite} = -transform-interpreter=entry-point=for
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=forall
// RUN: %{run}

func.func @main() {
  %c1 = arith.constant 1 : index
  %none = tensor.empty() : tensor<4x0xi32>
  %init = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %sums = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%none : tensor<4x0xi32>) outs(%init : tensor<4xi32>) {
  ^bb0(%x: i32, %sum: i32):
    %next = arith.addi %x, %sum : i32
    linalg.yield %next : i32
  } -> tensor<4xi32>
  %second = tensor.extract %sums[%c1] : tensor<4xi32>
  // CHECK: 2
  vector.print %second : i32

  // The empty dimension is dynamic in the type of the result.
  %c0 = arith.constant 0 : index
  %source = tensor.empty() : tensor<4x3xi32>
  %view = tensor.extract_slice %source[0, 0] [4, %c0] [1, 1] : tensor<4x3xi32> to tensor<4x?xi32>
  %copy = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%view : tensor<4x?xi32>) outs(%view : tensor<4x?xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<4x?xi32>
  %columns = tensor.dim %copy, %c1 : tensor<4x?xi32>
  // CHECK-NEXT: 0
  vector.print %columns : index
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @for(%root: !transform.any_op) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %op = transform.structured.match ops{["linalg.generic"]} in %module
          : (!transform.any_op) -> !transform.any_op
      %r:2 = transform.structured.tile_using_for %op tile_sizes [2]
          : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    }
    transform.yield
  }

  transform.named_sequence @forall(%root: !transform.any_op) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %op = transform.structured.match ops{["linalg.generic"]} in %module
          : (!transform.any_op) -> !transform.any_op
      %r:2 = transform.structured.tile_using_forall %op num_threads [2]
          : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    }
    transform.yield
  }
}
