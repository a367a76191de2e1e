// RUN: mlir-opt %s -fold-tensor-subset-ops -transform-interpreter | FileCheck %s

// With %n = 0, the merged slices are empty and start at the end.

// CHECK-LABEL: func @insert
//       CHECK:   %[[END:.*]] = arith.constant 8
//       CHECK:   tensor.insert_slice %arg0 into %arg2[%[[END]]] [%arg3] [1]
func.func @insert(%source: tensor<?xi32>, %middle: tensor<?xi32>, %dest: tensor<8xi32>, %n: index) -> tensor<8xi32> {
  %inner = tensor.insert_slice %source into %middle[4] [%n] [1] : tensor<?xi32> into tensor<?xi32>
  %outer = tensor.insert_slice %inner into %dest[4] [%n] [1] : tensor<?xi32> into tensor<8xi32>
  return %outer : tensor<8xi32>
}

// CHECK-LABEL: func @extract
//       CHECK:   %[[END:.*]] = arith.constant 8
//       CHECK:   tensor.extract_slice %arg0[%[[END]]] [%arg2] [1]
func.func @extract(%source: tensor<8xi32>, %m: index, %n: index) -> tensor<?xi32> {
  %outer = tensor.extract_slice %source[4] [%m] [1] : tensor<8xi32> to tensor<?xi32>
  %inner = tensor.extract_slice %outer[4] [%n] [1] : tensor<?xi32> to tensor<?xi32>
  return %inner : tensor<?xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %funcs = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %funcs {
      transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
    } : !transform.any_op
    transform.yield
  }
}
