// RUN: mlir-opt %s -sccp | FileCheck %s

// The function has two returns, and only the last is in its own region.

llvm.func internal @pick(%c: i1) -> i32 attributes {sym_visibility = "private"} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^early, ^late
  ^early:
    llvm.return %one : i32
  ^late:
    scf.yield %two : i32
  }
  llvm.return %two : i32
}

// CHECK-LABEL: llvm.func @caller
//       CHECK:   %[[RESULT:.*]] = llvm.call @pick
//       CHECK:   llvm.return %[[RESULT]]
llvm.func @caller(%c: i1) -> i32 {
  %r = llvm.call @pick(%c) : (i1) -> i32
  llvm.return %r : i32
}
