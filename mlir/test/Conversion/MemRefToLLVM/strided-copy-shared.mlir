// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

!strided = memref<?xf32, strided<[?]>>

// Of many copies alike, only the last four get code of their own.

// CHECK-LABEL: func @six_copies
// CHECK-COUNT-2: llvm.call @__mlir_memref_copy_
//   CHECK-NOT:   llvm.call
// CHECK-COUNT-4: llvm.intr.memmove
func.func @six_copies(%a: !strided, %b: !strided) {
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  return
}
