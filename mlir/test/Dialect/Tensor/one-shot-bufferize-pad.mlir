// RUN: mlir-opt %s -split-input-file -one-shot-bufferize=bufferize-function-boundaries \
// RUN: | FileCheck %s --implicit-check-not=linalg.map --implicit-check-not=memref.copy

// The sides do not overlap, and the one of width zero is left out.

// CHECK-LABEL: func @static
//  CHECK-SAME: (%[[SOURCE:.*]]: memref<{{.*}}>, %[[PADDING:.*]]: f32)
//       CHECK:   %[[ALLOC:.*]] = memref.alloc() {{.*}} : memref<7x8xf32>
//       CHECK:   %[[TOP:.*]] = memref.subview %[[ALLOC]][0, 0] [1, 8]
//       CHECK:   linalg.map outs(%[[TOP]]
//       CHECK:     linalg.yield %[[PADDING]]
//       CHECK:   %[[BOTTOM:.*]] = memref.subview %[[ALLOC]][5, 0] [2, 8]
//       CHECK:   linalg.map outs(%[[BOTTOM]]
//       CHECK:   %[[RIGHT:.*]] = memref.subview %[[ALLOC]][1, 5] [4, 3]
//       CHECK:   linalg.map outs(%[[RIGHT]]
//       CHECK:   %[[INSIDE:.*]] = memref.subview %[[ALLOC]][1, 0] [4, 5]
//       CHECK:   memref.copy %[[SOURCE]], %[[INSIDE]]
//       CHECK:   return %[[ALLOC]]
func.func @static(%source: tensor<4x5xf32>, %padding: f32) -> tensor<7x8xf32> {
  %0 = tensor.pad %source low[1, 0] high[2, 3] {
  ^bb0(%i: index, %j: index):
    tensor.yield %padding : f32
  } : tensor<4x5xf32> to tensor<7x8xf32>
  return %0 : tensor<7x8xf32>
}

// -----

// CHECK-LABEL: func @constant_in_body
//       CHECK:   %[[PADDING:.*]] = arith.constant 7 : i32
//       CHECK:   %[[RIGHT:.*]] = memref.subview %{{.*}}[0, 5] [%{{.*}}, 2] {{.*}} : memref<?x7xi32, 3>
//       CHECK:   linalg.map outs(%[[RIGHT]]
//       CHECK:     linalg.yield %[[PADDING]]
//       CHECK:   memref.copy
func.func @constant_in_body(%buffer: memref<?x5xi32, 3>, %i: index) -> i32 {
  %source = bufferization.to_tensor %buffer restrict
      : memref<?x5xi32, 3> to tensor<?x5xi32>
  %0 = tensor.pad %source low[0, 0] high[0, 2] {
  ^bb0(%row: index, %column: index):
    %padding = arith.constant 7 : i32
    tensor.yield %padding : i32
  } : tensor<?x5xi32> to tensor<?x7xi32>
  %1 = tensor.extract %0[%i, %i] : tensor<?x7xi32>
  return %1 : i32
}

// -----

// A body that does more than yield a value runs for the whole result.

// CHECK-LABEL: func @body_with_effect
//       CHECK:   %[[ALLOC:.*]] = memref.alloc
//       CHECK:   linalg.map outs(%[[ALLOC]]
//       CHECK:     vector.print
//       CHECK:   memref.copy
func.func @body_with_effect(%source: tensor<4x5xf32>, %padding: f32) -> tensor<6x7xf32> {
  %0 = tensor.pad %source low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    vector.print %i : index
    tensor.yield %padding : f32
  } : tensor<4x5xf32> to tensor<6x7xf32>
  return %0 : tensor<6x7xf32>
}

// -----

// Loops over the whole result can be affine ones. Those over a side could not.

// CHECK-LABEL: func @static_result_of_dynamic_source
//       CHECK:   %[[ALLOC:.*]] = memref.alloc
//       CHECK:   linalg.map outs(%[[ALLOC]] : memref<4x8xf32>)
//       CHECK:   memref.copy
func.func @static_result_of_dynamic_source(%source: tensor<?x8xf32>, %padding: f32)
    -> tensor<4x8xf32> {
  %0 = tensor.pad %source low[0, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %padding : f32
  } : tensor<?x8xf32> to tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// -----

// With a width of zero, the side would be a subview that starts out of bounds.

// CHECK-LABEL: func @dynamic_width
//       CHECK:   %[[ALLOC:.*]] = memref.alloc
//       CHECK:   linalg.map outs(%[[ALLOC]] : memref<4x?xf32>)
//       CHECK:   memref.copy
func.func @dynamic_width(%source: tensor<4x5xf32>, %high: index, %padding: f32) -> tensor<4x?xf32> {
  %0 = tensor.pad %source low[0, 0] high[0, %high] {
  ^bb0(%i: index, %j: index):
    tensor.yield %padding : f32
  } : tensor<4x5xf32> to tensor<4x?xf32>
  return %0 : tensor<4x?xf32>
}
