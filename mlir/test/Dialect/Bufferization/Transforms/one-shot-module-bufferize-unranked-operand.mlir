// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

func.func private @drop_rank(%t: tensor<4xf32>) -> tensor<*xf32> {
  %unranked = tensor.cast %t : tensor<4xf32> to tensor<*xf32>
  return %unranked : tensor<*xf32>
}

func.func private @use(%t: tensor<*xf32> {bufferization.access = "read"})

// CHECK-LABEL: func @chain
//       CHECK:   %[[RANKED:.*]] = call @drop_rank
//       CHECK:   %[[UNRANKED:.*]] = memref.cast %[[RANKED]] : {{.*}} to memref<*xf32>
//       CHECK:   call @use(%[[UNRANKED]])
func.func @chain(%t: tensor<4xf32>) {
  %unranked = call @drop_rank(%t) : (tensor<4xf32>) -> tensor<*xf32>
  call @use(%unranked) : (tensor<*xf32>) -> ()
  return
}
