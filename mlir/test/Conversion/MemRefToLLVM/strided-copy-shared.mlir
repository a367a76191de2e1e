// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

!strided = memref<?xf32, strided<[?]>>

// Only the last eight copies of a function get code of their own. The others
// share one function, whatever their sizes and strides.

// CHECK:     llvm.func internal @__mlir_memref_copy_{{.*}} attributes {no_inline}
// CHECK-NOT: llvm.func

// CHECK-LABEL: func @ten_copies
// CHECK-COUNT-2: llvm.call @__mlir_memref_copy_
//   CHECK-NOT:   llvm.call
// CHECK-COUNT-8: llvm.intr.memmove
func.func @ten_copies(%a: !strided, %b: !strided, %c: memref<4xf32, strided<[2]>>, %d: memref<4xf32>) {
  memref.copy %c, %d : memref<4xf32, strided<[2]>> to memref<4xf32>
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  cf.br ^next
^next:
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  memref.copy %a, %b : !strided to !strided
  return
}
