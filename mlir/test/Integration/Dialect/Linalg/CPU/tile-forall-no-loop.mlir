// DEFINE: %{rewrite} = -transform-interpreter=entry-point=sizes
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=threads
// RUN: %{run}

func.func @main() {
  %three = arith.constant dense<3> : tensor<i32>
  %r = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []}
      outs(%three : tensor<i32>) {
  ^bb0(%x: i32):
    %twice = arith.addi %x, %x : i32
    linalg.yield %twice : i32
  } -> tensor<i32>
  %x = tensor.extract %r[] : tensor<i32>
  // CHECK: 6
  vector.print %x : i32
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @sizes(%root: !transform.any_op) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %op = transform.structured.match ops{["linalg.generic"]} in %module
          : (!transform.any_op) -> !transform.any_op
      %r:2 = transform.structured.tile_using_forall %op tile_sizes [2]
          : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    }
    transform.yield
  }

  transform.named_sequence @threads(%root: !transform.any_op) {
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
