// DEFINE: %{rewrite} = -affine-loop-coalescing
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index

  // Each round adds the value that it started with, three times.
  %a = scf.for %i = %c0 to %c2 step %c1 iter_args(%old = %c1) -> index {
    %r = scf.for %j = %c0 to %c3 step %c1 iter_args(%new = %old) -> index {
      %next = arith.addi %new, %old : index
      scf.yield %next : index
    }
    scf.yield %r : index
  }
  // CHECK: 16
  vector.print %a : index

  %b = scf.for %i = %c0 to %c2 step %c1 iter_args(%x = %c0) -> index {
    %r = scf.for %j = %c0 to %c3 step %c1 iter_args(%y = %x) -> index {
      scf.yield %j : index
    }
    scf.yield %r : index
  }
  // CHECK-NEXT: 2
  vector.print %b : index

  // The inner sum starts afresh in each round.
  %c = affine.for %i = 0 to 2 iter_args(%x = %c0) -> index {
    %r = affine.for %j = 0 to 3 iter_args(%y = %c1) -> index {
      %next = arith.addi %y, %j : index
      affine.yield %next : index
    }
    affine.yield %r : index
  }
  // CHECK-NEXT: 4
  vector.print %c : index
  return
}
