// DEFINE: %{rewrite} = -scf-for-loop-peeling=peel-front=true
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @uses_bound(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %n) -> index {
    %next = arith.addi %sum, %n : index
    scf.yield %next : index
  }
  vector.print %r : index
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  // CHECK: 12
  call @uses_bound(%c3) : (index) -> ()
  return
}
