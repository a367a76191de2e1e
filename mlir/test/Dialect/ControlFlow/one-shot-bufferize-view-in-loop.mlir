// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" | FileCheck %s

!t = tensor<4xi32>

// CHECK-LABEL: func @reshape_in_loop
//       CHECK:   memref.expand_shape
//       CHECK:   memref.store
//       CHECK:   memref.collapse_shape
func.func @reshape_in_loop(%t: !t, %c: i1) -> !t {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  cf.br ^loop(%t : !t)
^loop(%u: !t):
  %square = tensor.expand_shape %u [[0, 1]] output_shape [2, 2] : !t into tensor<2x2xi32>
  %new = tensor.insert %x into %square[%c0, %c0] : tensor<2x2xi32>
  %flat = tensor.collapse_shape %new [[0, 1]] : tensor<2x2xi32> into !t
  cf.cond_br %c, ^loop(%flat : !t), ^exit
^exit:
  return %u : !t
}
