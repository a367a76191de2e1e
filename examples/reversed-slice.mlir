// A loop updates a reversed slice and a forward one. They share elements, so
// subset hoisting must leave both in the loop.

// REQUIRES: value-bounds
// RUN: mlir-opt %s --loop-invariant-subset-hoisting | FileCheck %s

// CHECK-NOT: tensor.extract_slice
//     CHECK: scf.for
// CHECK-COUNT-2: tensor.extract_slice
func.func @update(%signal: tensor<8xf32>, %steps: index) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %steps step %c1 iter_args(%t = %signal) -> tensor<8xf32> {
    %back = tensor.extract_slice %t[3] [4] [-1] : tensor<8xf32> to tensor<4xf32>
    %exp = math.exp %back : tensor<4xf32>
    %u = tensor.insert_slice %exp into %t[3] [4] [-1] : tensor<4xf32> into tensor<8xf32>
    %front = tensor.extract_slice %u[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
    %sin = math.sin %front : tensor<2xf32>
    %v = tensor.insert_slice %sin into %u[0] [2] [1] : tensor<2xf32> into tensor<8xf32>
    scf.yield %v : tensor<8xf32>
  }
  return %r : tensor<8xf32>
}
