// DEFINE: %{rewrite} = func.func(affine-loop-unroll{unroll-factor=2})
// DEFINE: %{run} = mlir-opt %s -pass-pipeline='builtin.module(%{rewrite})' \
// DEFINE: | mlir-opt \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = func.func(affine-loop-unroll{unroll-factor=3})
// RUN: %{run}
// REDEFINE: %{rewrite} = func.func(affine-loop-unroll{unroll-full})
// RUN: %{run}

func.func @main() {
  %c1 = arith.constant 1 : index
  // Fibonacci numbers, and the last induction value.
  %r:3 = affine.for %i = 0 to 8 iter_args(%a = %c1, %b = %c1, %last = %c1)
      -> (index, index, index) {
    %sum = arith.addi %a, %b : index
    affine.yield %b, %sum, %i : index, index, index
  }
  // CHECK: 34
  vector.print %r#0 : index
  // CHECK-NEXT: 55
  vector.print %r#1 : index
  // CHECK-NEXT: 7
  vector.print %r#2 : index
  return
}
