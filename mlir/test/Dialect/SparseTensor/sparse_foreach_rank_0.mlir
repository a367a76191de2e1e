// RUN: mlir-opt %s -split-input-file -lower-sparse-foreach-to-scf | FileCheck %s

// CHECK-LABEL: func @once
//  CHECK-SAME:   (%[[T:.*]]: tensor<i32>, %[[INIT:.*]]: i32)
//  CHECK-NEXT:   %[[V:.*]] = tensor.extract %[[T]][]
//  CHECK-NEXT:   %[[R:.*]] = arith.subi %[[V]], %[[INIT]]
//  CHECK-NEXT:   return %[[R]]
func.func @once(%t: tensor<i32>, %init: i32) -> i32 {
  %r = sparse_tensor.foreach in %t init(%init) : tensor<i32>, i32 -> i32 do {
  ^bb0(%v: i32, %acc: i32):
    %n = arith.subi %v, %acc : i32
    sparse_tensor.yield %n : i32
  }
  return %r : i32
}

// -----

// The input has no op of the bufferization dialect.
// CHECK-LABEL: func @loads_dialects
//       CHECK:   scf.for
func.func @loads_dialects(%t: tensor<4xi32>, %m: memref<4xi32>) {
  sparse_tensor.foreach in %t : tensor<4xi32> do {
  ^bb0(%i: index, %v: i32):
    memref.store %v, %m[%i] : memref<4xi32>
  }
  return
}
