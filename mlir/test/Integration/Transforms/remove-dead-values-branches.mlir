// DEFINE: %{rewrite} = -remove-dead-values
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

// The argument is dead. Only one of the values that are passed to it is.
func.func @join(%n: index, %c: i1) {
  %dead = arith.addi %n, %n : index
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^end(%dead : index)
^right:
  cf.br ^end(%n : index)
^end(%unused: index):
  vector.print %n : index
  return
}

// The result is dead, and the branch has as many operands as the return.
func.func private @prints(%n: index) -> index {
  cf.br ^end(%n : index)
^end(%x: index):
  vector.print %x : index
  return %x : index
}

func.func private @indirect(%n: index, %unused: index) {
  vector.print %n : index
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %true = arith.constant true
  // CHECK-COUNT-3: 3
  call @join(%c3, %true) : (index, i1) -> ()
  %unused = call @prints(%c3) : (index) -> index
  %f = func.constant @indirect : (index, index) -> ()
  func.call_indirect %f(%c3, %c3) : (index, index) -> ()
  return
}
