// RUN: mlir-opt %s -inline | FileCheck %s

// Inlined, the return in the region would end the caller.
// CHECK-LABEL: llvm.func @caller
//  CHECK-NEXT:   llvm.call @returns_early
llvm.func @caller(%x: i32) -> i32 {
  %r = llvm.call @returns_early(%x) : (i32) -> i32
  %twice = llvm.add %r, %r : i32
  llvm.return %twice : i32
}

llvm.func @returns_early(%x: i32) -> i32 {
  %r = scf.execute_region -> i32 no_inline {
    llvm.return %x : i32
  }
  llvm.return %r : i32
}
