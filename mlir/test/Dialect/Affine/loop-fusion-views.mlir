// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(affine-loop-fusion))' | FileCheck %s

// Views and other ops do not stop fusion unless they touch the same buffer.

// CHECK-LABEL: func @unrelated_view
//       CHECK:   memref.copy
//  CHECK-NEXT:   affine.for
//   CHECK-NOT:   affine.for
func.func @unrelated_view(%x: memref<4xi32>, %y: memref<4xi32>,
                          %out: memref<4xi32>, %value: i32) {
  %a = memref.alloc() : memref<4xi32>
  %view = memref.cast %y : memref<4xi32> to memref<?xi32>
  affine.for %i = 0 to 4 {
    affine.store %value, %a[%i] : memref<4xi32>
  }
  memref.copy %x, %view : memref<4xi32> to memref<?xi32>
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i] : memref<4xi32>
    memref.store %v, %out[%i] : memref<4xi32>
  }
  return
}
