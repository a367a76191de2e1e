// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries copy-before-write" | FileCheck %s

func.func private @callee(tensor<2xi32>) -> tensor<2xi32>

// CHECK-LABEL: func @caller
//  CHECK-SAME:   (%[[ARG:.*]]: memref
//       CHECK:   %[[COPY:.*]] = memref.alloc
//       CHECK:   memref.copy %[[ARG]], %[[COPY]]
//       CHECK:   call @callee
func.func @caller(%t: tensor<2xi32>) -> tensor<2xi32> {
  %r = call @callee(%t) : (tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
