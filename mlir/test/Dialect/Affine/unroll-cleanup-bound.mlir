// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=4},affine-loop-normalize))' \
// RUN: | FileCheck %s

// The lower bound of the cleanup loop has one result, so it can be normalized.
// CHECK-LABEL: func @symbolic
//       CHECK:   affine.for %{{.*}} = 0 to
//       CHECK:   %[[LB:.*]] = affine.max
//  CHECK-NEXT:   affine.for %{{.*}} = 0 to #{{.*}}%[[LB]]
func.func @symbolic(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}
