// RUN: mlir-opt %s -split-input-file -convert-cf-to-llvm | FileCheck %s

//       CHECK: llvm.func @fflush(!llvm.ptr) -> i32
// CHECK-LABEL: func @flushes_before_abort
//       CHECK:   llvm.call @puts
//  CHECK-NEXT:   %[[ALL:.*]] = llvm.mlir.zero : !llvm.ptr
//  CHECK-NEXT:   llvm.call @fflush(%[[ALL]])
//  CHECK-NEXT:   llvm.call @abort
//       CHECK:   llvm.call @fflush
func.func @flushes_before_abort(%a: i1, %b: i1) {
  cf.assert %a, "first"
  cf.assert %b, "second"
  return
}

// -----

func.func private @fflush(i64) -> i32

// CHECK-LABEL: func @name_is_taken
//       CHECK:   llvm.call @puts
//  CHECK-NEXT:   llvm.call @abort
func.func @name_is_taken(%a: i1) {
  cf.assert %a, "message"
  return
}

// -----

llvm.func @fflush(i64)

// CHECK-LABEL: func @other_signature
//       CHECK:   llvm.call @puts
//  CHECK-NEXT:   llvm.call @abort
func.func @other_signature(%a: i1) {
  cf.assert %a, "message"
  return
}
