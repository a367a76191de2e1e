// DEFINE: %{rewrite} = -transform-interpreter
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -loop-invariant-subset-hoisting
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %ones = arith.constant dense<1> : tensor<4xi32>
  %zero = arith.constant 0 : i32
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %ones) -> tensor<4xi32> {
    %inner = scf.for %j = %c0 to %c2 step %c1 iter_args(%b = %a) -> tensor<4xi32> {
      %v = vector.transfer_read %b[%c0], %zero : tensor<4xi32>, vector<2xi32>
      %twice = arith.addi %v, %v : vector<2xi32>
      %next = vector.transfer_write %twice, %b[%c0] : vector<2xi32>, tensor<4xi32>
      scf.yield %next : tensor<4xi32>
    }
    scf.yield %inner : tensor<4xi32>
  } {outer}
  %all = vector.transfer_read %r[%c0], %zero : tensor<4xi32>, vector<4xi32>
  // CHECK: ( 16, 16, 1, 1 )
  vector.print %all : vector<4xi32>
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %outer = transform.structured.match attributes {outer} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.loop.hoist_loop_invariant_subsets %outer : !transform.any_op
    transform.yield
  }
}
