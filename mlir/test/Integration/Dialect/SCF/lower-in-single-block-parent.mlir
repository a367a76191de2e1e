// RUN: mlir-opt %s -convert-scf-to-cf -lower-affine -convert-scf-to-cf \
// RUN:     -finalize-memref-to-llvm -convert-scf-to-cf -convert-to-llvm \
// RUN:     -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // CHECK:      3
  // CHECK-NEXT: 6
  affine.for %n = 3 to 5 {
    %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> index {
      %next = arith.addi %sum, %i : index
      scf.yield %next : index
    }
    vector.print %r : index
  }
  // CHECK-NEXT: 1
  memref.alloca_scope {
    %less = arith.cmpi slt, %c0, %c1 : index
    scf.if %less {
      vector.print %c1 : index
    }
  }
  return
}
