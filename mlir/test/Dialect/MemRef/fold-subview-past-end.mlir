// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s

// With %m = 1 and %n = 0, the inner view is empty and starts at the end.

// CHECK-LABEL: func @empty_at_end
//       CHECK:   %[[OUTER:.*]] = memref.subview %arg0[0]
//       CHECK:   memref.subview %[[OUTER]][1]
func.func @empty_at_end(%buffer: memref<1xi32>, %m: index, %n: index)
    -> memref<?xi32, strided<[1], offset: 1>> {
  %outer = memref.subview %buffer[0] [%m] [1]
      : memref<1xi32> to memref<?xi32, strided<[1]>>
  %inner = memref.subview %outer[1] [%n] [1]
      : memref<?xi32, strided<[1]>> to memref<?xi32, strided<[1], offset: 1>>
  return %inner : memref<?xi32, strided<[1], offset: 1>>
}

!view = memref<2x?xi32, strided<[8, 1], offset: ?>>

// CHECK-LABEL: func @constant_sum
//       CHECK:   %[[END:.*]] = arith.constant 8
//       CHECK:   memref.subview %arg0[%arg1, %[[END]]]
func.func @constant_sum(%buffer: memref<8x8xi32>, %i: index, %j: index, %n: index) -> !view {
  %rest = affine.apply affine_map<()[j] -> (8 - j)>()[%j]
  %outer = memref.subview %buffer[%i, %j] [2, %rest] [1, 1] : memref<8x8xi32> to !view
  %inner = memref.subview %outer[0, %rest] [2, %n] [1, 1] : !view to !view
  return %inner : !view
}
