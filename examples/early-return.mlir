// A region that returns from its function. Stock MLIR takes the return for a
// yield, and makes this function return %late.

// REQUIRES: execute-region
// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: llvm.func @pick
//  CHECK-SAME:   (%[[EARLY:.*]]: i32, %{{.*}}: i32)
//  CHECK-NEXT:   llvm.return %[[EARLY]]
llvm.func @pick(%early: i32, %late: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    llvm.return %early : i32
  }
  llvm.return %late : i32
}
