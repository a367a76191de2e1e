// DEFINE: %{rewrite} = -test-scf-parallel-loop-collapsing=collapsed-indices-0=0,1
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c100 = arith.constant 100 : index
  %r:2 = scf.parallel (%i, %j) = (%c1, %c1) to (%c4, %c4) step (%c1, %c2)
      init (%c100, %c1) -> (index, index) {
    %product = arith.muli %i, %j : index
    scf.reduce(%product, %j : index, index) {
    ^bb0(%a: index, %b: index):
      %sum = arith.addi %a, %b : index
      scf.reduce.return %sum : index
    }, {
    ^bb0(%a: index, %b: index):
      %max = arith.maxsi %a, %b : index
      scf.reduce.return %max : index
    }
  }
  // CHECK: 124
  vector.print %r#0 : index
  // CHECK-NEXT: 3
  vector.print %r#1 : index
  return
}
