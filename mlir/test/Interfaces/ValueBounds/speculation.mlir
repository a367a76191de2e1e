// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

// Code motion has taken the tensor.empty out of a loop that does not run for a
// negative %n.
func.func @hoisted_size(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  %size = tensor.dim %t, %c0 : tensor<?xf32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %n) -> index {
    scf.yield %size : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r, %n) {cmp = "EQ"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // A question about the size itself is asked where that is in use.
  // expected-remark @below {{true}}
  "test.compare"(%size) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

// Buffer hoisting moves allocations in the same way.
func.func @hoisted_allocation(%c: i1, %n: index) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc(%n) : memref<?xf32>
  %size = memref.dim %m, %c0 : memref<?xf32>
  %r = arith.select %c, %size, %n : index
  // expected-error @below {{unknown}}
  "test.compare"(%r) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

func.func @operands_that_should_agree(%t: tensor<?x?xf32>, %u: tensor<?x?xf32>) {
  %c1 = arith.constant 1 : index
  %both = tensor.concat dim(0) %t, %u : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %size = tensor.dim %both, %c1 : tensor<?x?xf32>
  %first = tensor.dim %t, %c1 : tensor<?x?xf32>
  %second = tensor.dim %u, %c1 : tensor<?x?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%size, %first) {cmp = "EQ"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%size, %second) {cmp = "EQ"} : (index, index) -> ()
  %sum = arith.addi %first, %size : index
  %same = arith.subi %sum, %size : index
  // expected-error @below {{unknown}}
  "test.compare"(%same, %second) {cmp = "EQ"} : (index, index) -> ()
  return
}
