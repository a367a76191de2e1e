// RUN: mlir-opt %s -split-input-file -convert-cf-to-llvm | FileCheck %s

// Only standard output is flushed: another thread may hold any other stream.

//   CHECK-DAG: llvm.func @fflush(!llvm.ptr) -> i32
//   CHECK-DAG: llvm.mlir.global extern_weak @stdout()
// CHECK-LABEL: func @flushes_before_abort
//       CHECK:   llvm.call @puts
//       CHECK:   %[[ADDRESS:.*]] = llvm.mlir.addressof @stdout
//       CHECK:   %[[EXISTS:.*]] = llvm.icmp "ne" %[[ADDRESS]]
//       CHECK:   llvm.cond_br %[[EXISTS]]
//       CHECK:   %[[STREAM:.*]] = llvm.load %[[ADDRESS]]
//       CHECK:   llvm.call @fflush(%[[STREAM]])
//       CHECK:   llvm.call @abort
//       CHECK:   llvm.call @fflush
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  func.func @flushes_before_abort(%a: i1, %b: i1) {
    cf.assert %a, "first"
    cf.assert %b, "second"
    return
  }
}

// -----

// CHECK-LABEL: func @darwin
//       CHECK:   llvm.mlir.addressof @__stdoutp
module attributes {llvm.target_triple = "arm64-apple-macosx"} {
  func.func @darwin(%a: i1) {
    cf.assert %a, "message"
    return
  }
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
