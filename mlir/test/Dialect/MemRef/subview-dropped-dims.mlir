// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s

// The strides do not tell which unit dimension is dropped, but the sizes do.

// CHECK-LABEL: func @dynamic_strides
//  CHECK-SAME:   (%[[M:.*]]: memref<{{.*}}>, %[[I:.*]]: index, %[[J:.*]]: index)
//       CHECK:   memref.load %[[M]][%[[I]], %[[J]], %c0]
func.func @dynamic_strides(%m: memref<4x4x4xf32, strided<[?, ?, ?]>>,
                           %i: index, %j: index) -> f32 {
  %view = memref.subview %m[0, 0, 0] [1, 2, 1] [1, 1, 1]
      : memref<4x4x4xf32, strided<[?, ?, ?]>>
      to memref<1x2xf32, strided<[?, ?]>>
  %v = memref.load %view[%i, %j] : memref<1x2xf32, strided<[?, ?]>>
  return %v : f32
}

// CHECK-LABEL: func @equal_strides
//  CHECK-SAME:   (%[[M:.*]]: memref<{{.*}}>, %[[I:.*]]: index, %[[J:.*]]: index)
//       CHECK:   memref.load %[[M]][%[[I]], %[[J]], %c0]
func.func @equal_strides(%m: memref<1x2x1xf32, strided<[1, 1, 1]>>,
                         %i: index, %j: index) -> f32 {
  %view = memref.subview %m[0, 0, 0] [1, 2, 1] [1, 1, 1]
      : memref<1x2x1xf32, strided<[1, 1, 1]>>
      to memref<1x2xf32, strided<[1, 1]>>
  %v = memref.load %view[%i, %j] : memref<1x2xf32, strided<[1, 1]>>
  return %v : f32
}
