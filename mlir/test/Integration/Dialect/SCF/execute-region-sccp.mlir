// RUN: mlir-opt %s -sccp -convert-scf-to-cf -convert-cf-to-llvm \
// RUN: | mlir-runner -entry-point-result=i32 | FileCheck %s

// The function has two returns, and only the last is in its own region.

// CHECK: {{^}}1{{$}}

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

llvm.func @main() -> i32 {
  %true = llvm.mlir.constant(true) : i1
  %r = llvm.call @pick(%true) : (i1) -> i32
  llvm.return %r : i32
}
