// REQUIRES: system-linux
// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | not --crash mlir-runner -entry-point-result=void \
// RUN: | FileCheck %s

// Another thread holds the lock of a stream, as one that waits for input does.
// If the assertion waited too, the alarm would end the program, with no message.

llvm.func @alarm(i32) -> i32
llvm.func @flockfile(!llvm.ptr)
llvm.func @pthread_create(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
llvm.func @pthread_join(i64, !llvm.ptr) -> i32
llvm.func @tmpfile() -> !llvm.ptr

func.func @main() {
  %null = llvm.mlir.zero : !llvm.ptr
  %one = llvm.mlir.constant(1 : i32) : i32
  %seconds = llvm.mlir.constant(20 : i32) : i32
  %stream = llvm.call @tmpfile() : () -> !llvm.ptr
  %lock = llvm.mlir.addressof @flockfile : !llvm.ptr
  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.call @pthread_create(%slot, %null, %lock, %stream) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  %thread = llvm.load %slot : !llvm.ptr -> i64
  llvm.call @pthread_join(%thread, %null) : (i64, !llvm.ptr) -> i32
  llvm.call @alarm(%seconds) : (i32) -> i32

  %false = arith.constant false
  // CHECK: the assertion does not wait
  cf.assert %false, "the assertion does not wait"
  return
}
