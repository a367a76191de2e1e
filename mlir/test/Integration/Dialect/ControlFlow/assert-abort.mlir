// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | not --crash mlir-runner -entry-point-result=void \
// RUN: | FileCheck %s

// UNSUPPORTED: system-windows

// Standard output is a pipe here, so the C library buffers it.

func.func @main() {
  %false = arith.constant false
  // CHECK: the message survives abort
  cf.assert %false, "the message survives abort"
  return
}
