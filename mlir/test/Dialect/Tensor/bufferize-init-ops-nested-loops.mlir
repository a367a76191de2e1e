// RUN: mlir-opt %s -one-shot-bufferize=emit-memref-init-ops -memref-lower-init-ops \
// RUN:   -convert-linalg-to-affine-loops | FileCheck %s

// The loop of the fill ends at %i, which must therefore be an affine dimension.

// CHECK-LABEL: func @scratch_sized_by_index
//       CHECK:   affine.for %[[I:.*]] = 0 to 8
//       CHECK:     affine.for %{{.*}} = 0 to #{{.*}}(%[[I]])
func.func @scratch_sized_by_index(%v: f32) -> tensor<8xf32> {
  %r = tensor.generate {
  ^bb0(%i: index):
    %empty = tensor.empty(%i) : tensor<?xf32>
    %filled = linalg.fill ins(%v : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
    tensor.yield %v : f32
  } : tensor<8xf32>
  return %r : tensor<8xf32>
}
