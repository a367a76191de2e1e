// RUN: mlir-opt %s -lower-affine | FileCheck %s

// CHECK-LABEL: func @once
//  CHECK-NEXT:   %[[V:.*]] = memref.load
//  CHECK-NEXT:   memref.store %[[V]]
//  CHECK-NEXT:   return
func.func @once(%from: memref<f32>, %to: memref<f32>) {
  affine.parallel () = () to () {
    %v = affine.load %from[] : memref<f32>
    affine.store %v, %to[] : memref<f32>
  }
  return
}

// CHECK-LABEL: func @reductions
//  CHECK-SAME:   %[[N:[^:]*]]: i32)
//  CHECK-NEXT:   %[[V:.*]] = memref.load
//  CHECK-NEXT:   return %[[V]], %[[N]]
func.func @reductions(%from: memref<f32>, %n: i32) -> (f32, i32) {
  %r:2 = affine.parallel () = () to () reduce ("addf", "assign") -> (f32, i32) {
    %v = affine.load %from[] : memref<f32>
    %w = affine.parallel () = () to () reduce ("mulf") -> f32 {
      affine.yield %v : f32
    }
    affine.yield %w, %n : f32, i32
  }
  return %r#0, %r#1 : f32, i32
}
