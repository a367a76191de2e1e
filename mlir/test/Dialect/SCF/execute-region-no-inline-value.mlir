// RUN: mlir-opt %s | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -emit-bytecode | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -canonicalize | FileCheck %s --check-prefix=INLINED

// An attribute named no_inline that has a value is kept, and means nothing.

//       CHECK: scf.execute_region -> i32 {
//       CHECK: } {no_inline = "later"}
// INLINED-NOT: scf.execute_region
func.func @f(%x: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    %y = arith.addi %x, %x : i32
    scf.yield %y : i32
  } {no_inline = "later"}
  return %r : i32
}
