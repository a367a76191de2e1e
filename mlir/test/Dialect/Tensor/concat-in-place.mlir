// RUN: mlir-opt %s -tensor-concat-in-place | FileCheck %s
// RUN: mlir-opt %s -tensor-concat-in-place -one-shot-bufferize="bufferize-function-boundaries" \
// RUN:   -cse -canonicalize | FileCheck %s --check-prefix=BUFFERS

// BUFFERS-NOT: memref.{{alloc|copy}}
//     BUFFERS: func @swapped

// CHECK-LABEL: func @concat
//       CHECK:   %[[HALF:.*]] = tensor.insert_slice %{{.*}} into %arg0[0] [2] [1]
//       CHECK:   %[[B:.*]] = tensor.extract_slice %[[HALF]][2] [2] [1]
//       CHECK:   %[[B1:.*]] = tensor.insert %arg1 into %[[B]]
//       CHECK:   %[[R:.*]] = tensor.insert_slice %[[B1]] into %[[HALF]][2] [2] [1]
//       CHECK:   return %[[R]]
func.func @concat(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %a = tensor.extract_slice %t[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %b = tensor.extract_slice %t[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %a1 = tensor.insert %x into %a[%i] : tensor<2xi32>
  %b1 = tensor.insert %x into %b[%i] : tensor<2xi32>
  %r = tensor.concat dim(0) %a1, %b1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: func @insertions
//       CHECK:   %[[HALF:.*]] = tensor.insert_slice %{{.*}} into %arg0[0] [2] [1]
//       CHECK:   %[[B:.*]] = tensor.extract_slice %[[HALF]][2] [2] [1]
//       CHECK:   %[[B1:.*]] = tensor.insert %arg1 into %[[B]]
//       CHECK:   %[[R:.*]] = tensor.insert_slice %[[B1]] into %[[HALF]][2] [2] [1]
//       CHECK:   return %[[R]]
func.func @insertions(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %a = tensor.extract_slice %t[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %b = tensor.extract_slice %t[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %a1 = tensor.insert %x into %a[%i] : tensor<2xi32>
  %b1 = tensor.insert %x into %b[%i] : tensor<2xi32>
  %empty = tensor.empty() : tensor<4xi32>
  %half = tensor.insert_slice %a1 into %empty[0] [2] [1] : tensor<2xi32> into tensor<4xi32>
  %r = tensor.insert_slice %b1 into %half[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: func @swapped
//   CHECK-NOT:   tensor.insert_slice
//       CHECK:   tensor.concat
func.func @swapped(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %a = tensor.extract_slice %t[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %b = tensor.extract_slice %t[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %a1 = tensor.insert %x into %a[%i] : tensor<2xi32>
  %b1 = tensor.insert %x into %b[%i] : tensor<2xi32>
  %r = tensor.concat dim(0) %b1, %a1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// The source may be longer than the result.
// CHECK-LABEL: func @dynamic
//   CHECK-NOT:   tensor.insert_slice
//       CHECK:   tensor.concat
func.func @dynamic(%t: tensor<?xi32>, %x: i32, %i: index) -> tensor<?xi32> {
  %a = tensor.extract_slice %t[0] [2] [1] : tensor<?xi32> to tensor<2xi32>
  %b = tensor.extract_slice %t[2] [2] [1] : tensor<?xi32> to tensor<2xi32>
  %a1 = tensor.insert %x into %a[%i] : tensor<2xi32>
  %b1 = tensor.insert %x into %b[%i] : tensor<2xi32>
  %r = tensor.concat dim(0) %a1, %b1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
