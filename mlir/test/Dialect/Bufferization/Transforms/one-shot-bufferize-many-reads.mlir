// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries test-analysis-only analysis-heuristic=top-down" | FileCheck %s
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries test-analysis-only" | FileCheck %s

!t = tensor<2xi32>

// Reads are in place without a check. The write still sees them.
// CHECK-LABEL: func @reads_around_write
//       CHECK:   tensor.extract {{.*}} ["true", "none"]
//       CHECK:   tensor.insert {{.*}} ["none", "false", "none"]
//       CHECK:   tensor.extract {{.*}} ["true", "none"]
func.func @reads_around_write(%t: !t) -> (!t, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %e = tensor.extract %t[%c0] : !t
  %new = tensor.insert %e into %t[%c1] : !t
  %f = tensor.extract %t[%c1] : !t
  return %new, %f : !t, i32
}
