// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @last_index
//       CHECK:   affine.for %[[IV:.*]] = 0 to 4
//       CHECK:     affine.yield %[[IV]]
func.func @last_index(%init: index) -> index {
  %r = affine.for %i = 0 to 4 iter_args(%a = %init) -> index {
    affine.yield %i : index
  }
  return %r : index
}
