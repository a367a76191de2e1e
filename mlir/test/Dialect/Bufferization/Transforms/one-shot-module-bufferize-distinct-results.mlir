// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// Results that cannot overlap are updated in place.

func.func private @halves(%x: i32) -> (tensor<1xi32>, tensor<1xi32>) {
  %t = tensor.from_elements %x, %x : tensor<2xi32>
  %a = tensor.extract_slice %t[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %scalar = tensor.extract_slice %t[1] [1] [1] : tensor<2xi32> to tensor<i32>
  %b = tensor.expand_shape %scalar [] output_shape [1] : tensor<i32> into tensor<1xi32>
  return %a, %b : tensor<1xi32>, tensor<1xi32>
}

func.func private @selected(%c: i1, %x: i32, %i: index) -> (tensor<1xi32>, tensor<1xi32>, i32) {
  %a = tensor.from_elements %x : tensor<1xi32>
  %b = tensor.splat %x : tensor<1xi32>
  %either = arith.select %c, %a, %b : tensor<1xi32>
  %element = tensor.extract %either[%i] : tensor<1xi32>
  return %a, %b, %element : tensor<1xi32>, tensor<1xi32>, i32
}

// CHECK-LABEL: func @caller
//   CHECK-NOT:   memref.alloc
func.func @caller(%c: i1, %x: i32, %i: index) -> (tensor<1xi32>, i32, tensor<1xi32>, i32) {
  %h:2 = call @halves(%x) : (i32) -> (tensor<1xi32>, tensor<1xi32>)
  %h_new = tensor.insert %x into %h#0[%i] : tensor<1xi32>
  %h_kept = tensor.extract %h#1[%i] : tensor<1xi32>
  %s:3 = call @selected(%c, %x, %i) : (i1, i32, index) -> (tensor<1xi32>, tensor<1xi32>, i32)
  %s_new = tensor.insert %x into %s#0[%i] : tensor<1xi32>
  %s_kept = tensor.extract %s#1[%i] : tensor<1xi32>
  return %h_new, %h_kept, %s_new, %s_kept : tensor<1xi32>, i32, tensor<1xi32>, i32
}
