// RUN: mlir-opt %s -canonicalize | FileCheck %s

// No constant has a dynamic shape.

// CHECK-LABEL: func @equal_operands
//       CHECK:   arith.subi
//       CHECK:   arith.xori
//       CHECK:   arith.cmpi
func.func @equal_operands(%t: tensor<?xi32>, %u: tensor<*xi32>) -> (tensor<?xi32>, tensor<*xi32>, tensor<?xi1>) {
  %0 = arith.subi %t, %t : tensor<?xi32>
  %1 = arith.xori %u, %u : tensor<*xi32>
  %2 = arith.cmpi eq, %t, %t : tensor<?xi32>
  return %0, %1, %2 : tensor<?xi32>, tensor<*xi32>, tensor<?xi1>
}
