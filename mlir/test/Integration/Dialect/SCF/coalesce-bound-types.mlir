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
  %b0 = arith.constant 0 : i8
  %b1 = arith.constant 1 : i8
  %b20 = arith.constant 20 : i8

  %narrow = scf.for %i = %b0 to %b20 step %b1 iter_args(%x = %c0) -> index : i8 {
    %r = scf.for %j = %b0 to %b20 step %b1 iter_args(%y = %x) -> index : i8 {
      %next = arith.addi %y, %c1 : index
      scf.yield %next : index
    }
    scf.yield %r : index
  }
  // CHECK: 400
  vector.print %narrow : index

  %mixed = scf.for %i = %c0 to %c2 step %c1 iter_args(%x = %b0) -> i8 {
    %r = scf.for %j = %b0 to %b20 step %b1 iter_args(%y = %x) -> i8 : i8 {
      %next = arith.maxsi %y, %j : i8
      scf.yield %next : i8
    }
    scf.yield %r : i8
  }
  // CHECK-NEXT: 19
  vector.print %mixed : i8

  // CHECK-NEXT:    1
  // CHECK-COUNT-4: 2
  affine.for %n = 0 to 3 {
    affine.for %i = 0 to affine_map<(d0) -> (d0)>(%n) {
      affine.for %j = 0 to affine_map<(d0) -> (d0)>(%n) {
        vector.print %n : index
      }
    }
  }
  return
}
