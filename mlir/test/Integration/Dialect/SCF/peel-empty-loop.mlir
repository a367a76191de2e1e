// DEFINE: %{rewrite} = -scf-for-loop-peeling
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -scf-for-loop-peeling=peel-front=true
// RUN: %{run}
// REDEFINE: %{rewrite} = -scf-for-loop-peeling -inline
// RUN: %{run}
// REDEFINE: %{rewrite} = -scf-for-loop-peeling=peel-front=true -inline
// RUN: %{run}

// Prints 1, followed by the induction values as decimal digits.
func.func @digits(%lb: index, %ub: index, %step: index) {
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %r = scf.for %i = %lb to %ub step %step iter_args(%seen = %c1) -> index {
    %shifted = arith.muli %seen, %c10 : index
    %next = arith.addi %shifted, %i : index
    scf.yield %next : index
  }
  vector.print %r : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index
  %c9 = arith.constant 9 : index
  %m1 = arith.constant -1 : index
  // CHECK: 1048
  call @digits(%c0, %c9, %c4) : (index, index, index) -> ()
  // CHECK-NEXT: 1
  call @digits(%c7, %c5, %c4) : (index, index, index) -> ()
  // CHECK-NEXT: 1
  call @digits(%c5, %c5, %c4) : (index, index, index) -> ()
  // CHECK-NEXT: 1
  call @digits(%c0, %m1, %c4) : (index, index, index) -> ()
  // CHECK-NEXT: 15
  call @digits(%c5, %c7, %c4) : (index, index, index) -> ()
  return
}
