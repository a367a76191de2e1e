// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries test-analysis-only" | FileCheck %s

func.func private @drop_rank(%t: tensor<2xi32>) -> tensor<*xi32> {
  %unranked = tensor.cast %t : tensor<2xi32> to tensor<*xi32>
  return %unranked : tensor<*xi32>
}

// The insertion must not change %t, so one op on the way to it copies.

// CHECK-LABEL: func @caller
//       CHECK:   __inplace_operands_attr__ = [{{.*}}"false"
func.func @caller(%x: i32, %y: i32, %i: index) -> (i32, i32) {
  %t = tensor.splat %x : tensor<2xi32>
  %result = call @drop_rank(%t) : (tensor<2xi32>) -> tensor<*xi32>
  %ranked = tensor.cast %result : tensor<*xi32> to tensor<2xi32>
  %updated = tensor.insert %y into %ranked[%i] : tensor<2xi32>
  %new = tensor.extract %updated[%i] : tensor<2xi32>
  %old = tensor.extract %t[%i] : tensor<2xi32>
  return %new, %old : i32, i32
}
