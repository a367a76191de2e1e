// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries test-analysis-only" | FileCheck %s

!t = tensor<2xi32>

// CHECK-LABEL: func @same
//       CHECK:   return {__equivalent_func_args__ = [0]
func.func @same(%t: !t, %c: i1) -> !t {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  cf.cond_br %c, ^update, ^keep
^update:
  %new = tensor.insert %x into %t[%c0] : !t
  cf.br ^end(%new : !t)
^keep:
  cf.br ^end(%t : !t)
^end(%r: !t):
  return %r : !t
}

// CHECK-LABEL: func @loop
//       CHECK:   return {__equivalent_func_args__ = [0]
func.func @loop(%t: !t, %c: i1) -> !t {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  cf.br ^loop(%t : !t)
^loop(%u: !t):
  %new = tensor.insert %x into %u[%c0] : !t
  cf.cond_br %c, ^loop(%new : !t), ^exit
^exit:
  return %new : !t
}

// CHECK-LABEL: func @two_edges
//   CHECK-NOT:   __equivalent_func_args__
func.func @two_edges(%t: !t, %u: !t, %c: i1) -> !t {
  cf.cond_br %c, ^end(%t : !t), ^end(%u : !t)
^end(%r: !t):
  return %r : !t
}
