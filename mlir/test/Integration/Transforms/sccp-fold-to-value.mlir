// RUN: mlir-opt %s -sccp -convert-vector-to-scf -expand-strided-metadata -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The dim folds to %size, which is not its operand and at first looks constant.
func.func @count(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = scf.while (%i = %c0) : (index) -> index {
    %more = arith.cmpi slt, %i, %n : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    %next = arith.addi %i, %c1 : index
    scf.yield %next : index
  }
  %m = memref.alloca(%size) : memref<?xi32>
  %dim = memref.dim %m, %c0 : memref<?xi32>
  vector.print %dim : index
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  // CHECK: 3
  call @count(%c3) : (index) -> ()
  return
}
