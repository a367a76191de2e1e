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

// A step changes a stride, so that the source's no longer match.

// CHECK-LABEL: func @steps
//  CHECK-SAME:   (%[[M:.*]]: memref<{{.*}}>, %[[I:.*]]: index, %[[J:.*]]: index, %[[K:.*]]: index)
//       CHECK:   memref.load %[[M]][%[[I]], %[[J]], %c0{{[_0-9]*}}, %{{[0-9]+}}]
func.func @steps(%m: memref<4x4x4x8xf32, strided<[?, ?, ?, 1]>>,
                 %i: index, %j: index, %k: index) -> f32 {
  %view = memref.subview %m[0, 0, 0, 0] [1, 2, 1, 3] [1, 1, 1, 2]
      : memref<4x4x4x8xf32, strided<[?, ?, ?, 1]>>
      to memref<1x2x3xf32, strided<[?, ?, 2]>>
  %v = memref.load %view[%i, %j, %k] : memref<1x2x3xf32, strided<[?, ?, 2]>>
  return %v : f32
}
