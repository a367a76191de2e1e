// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// Each element writes to a copy of its own.

// CHECK-LABEL: func @generate
//       CHECK:   linalg.map
//       CHECK:     memref.copy %arg0, %[[COPY:[^ ]*]]
//       CHECK:     memref.store %{{.*}}, %[[COPY]]
func.func @generate(%t: tensor<3xindex>, %p: index) -> tensor<3xindex> {
  %g = tensor.generate {
  ^bb0(%i: index):
    %u = tensor.insert %i into %t[%i] : tensor<3xindex>
    %v = tensor.extract %u[%p] : tensor<3xindex>
    tensor.yield %v : index
  } : tensor<3xindex>
  return %g : tensor<3xindex>
}

// CHECK-LABEL: func @pad
//       CHECK:   linalg.map
//       CHECK:     memref.copy %arg0, %[[COPY:[^ ]*]]
//       CHECK:     memref.store %{{.*}}, %[[COPY]]
func.func @pad(%t: tensor<3xindex>, %s: tensor<1xindex>, %p: index)
    -> tensor<3xindex> {
  %g = tensor.pad %s low[1] high[1] {
  ^bb0(%i: index):
    %u = tensor.insert %i into %t[%i] : tensor<3xindex>
    %v = tensor.extract %u[%p] : tensor<3xindex>
    tensor.yield %v : index
  } : tensor<1xindex> to tensor<3xindex>
  return %g : tensor<3xindex>
}

// The body overwrites all of %scratch before it reads it, so one buffer serves
// every element.

// CHECK-LABEL: func @scratch
//       CHECK:   linalg.map
//   CHECK-NOT:     memref.alloc
//       CHECK:   return
func.func @scratch(%v: f32) -> tensor<64xf32> {
  %scratch = tensor.empty() : tensor<f32>
  %g = tensor.generate {
  ^bb0(%i: index):
    %filled = linalg.fill ins(%v : f32) outs(%scratch : tensor<f32>) -> tensor<f32>
    %x = tensor.extract %filled[] : tensor<f32>
    tensor.yield %x : f32
  } : tensor<64xf32>
  return %g : tensor<64xf32>
}
