// DEFINE: %{rewrite} = -scf-for-loop-specialization
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -scf-parallel-loop-specialization
// RUN: %{run}

func.func @sums(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (d0, 4)>(%n)
  %a = scf.for %i = %c0 to %ub step %c1 iter_args(%sum = %c0) -> index {
    %next = arith.addi %sum, %i : index
    scf.yield %next : index
  }
  %b = scf.parallel (%i) = (%c0) to (%ub) step (%c1) init (%a) -> index {
    scf.reduce(%i : index) {
    ^bb0(%x: index, %y: index):
      %sum = arith.addi %x, %y : index
      scf.reduce.return %sum : index
    }
  }
  vector.print %b : index
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  // CHECK: 6
  call @sums(%c3) : (index) -> ()
  // CHECK-NEXT: 12
  call @sums(%c9) : (index) -> ()
  return
}
