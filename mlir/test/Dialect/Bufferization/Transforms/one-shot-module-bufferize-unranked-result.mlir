// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// CHECK-LABEL: func private @callee
//  CHECK-SAME:     -> memref<*xf32>
func.func private @callee(%t: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %t : tensor<4xf32> to tensor<*xf32>
  %1 = tensor.cast %0 : tensor<*xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func @caller
//       CHECK:   %[[UNRANKED:.*]] = call @callee
//       CHECK:   %[[RANKED:.*]] = memref.cast %[[UNRANKED]] : memref<*xf32> to memref<?xf32, strided<[?], offset: ?>>
//       CHECK:   memref.load %[[RANKED]]
func.func @caller(%t: tensor<4xf32>, %i: index) -> f32 {
  %0 = call @callee(%t) : (tensor<4xf32>) -> tensor<?xf32>
  %1 = tensor.extract %0[%i] : tensor<?xf32>
  return %1 : f32
}
