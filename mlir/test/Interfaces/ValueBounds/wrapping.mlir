// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @hash(%x: index) {
  %c4 = arith.constant 4 : index
  %c31 = arith.constant 31 : index
  %k = arith.constant 6364136223846793005 : index
  %i = affine.max affine_map<(d0) -> (d0, 0)>(%x)
  %h = arith.muli %i, %k : index
  // expected-error @below {{unknown}}
  "test.compare"(%h) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // It is the same number each time, and an offset from it is exact.
  %again = arith.muli %i, %k : index
  %next = arith.addi %again, %c4 : index
  // expected-remark @below {{true}}
  "test.compare"(%next, %h) {cmp = "GT"} : (index, index) -> ()
  // A multiple of it wraps once more.
  %scaled = arith.muli %h, %c31 : index
  %rest = affine.apply affine_map<(d0) -> (d0 mod 31)>(%scaled)
  // expected-error @below {{unknown}}
  "test.compare"(%rest) {cmp = "EQ", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

func.func @large_but_exact(%x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  %k = arith.constant 0x10000000000 : index
  scf.for %i = %c0 to %c100 step %c1 {
    %offset = arith.muli %i, %k : index
    // expected-remark @below {{true}}
    "test.compare"(%offset) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  }
  %size = affine.max affine_map<(d0) -> (d0, 0)>(%x)
  %promised = arith.muli %size, %k overflow<nsw> : index
  // expected-remark @below {{true}}
  "test.compare"(%promised) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

func.func @carried(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c31 = arith.constant 31 : index
  %golden = arith.constant 0x1e3779b97f4a7c15 : index
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%hash = %c1, %state = %c0, %count = %c0)
      -> (index, index, index) {
    %positive = affine.max affine_map<(d0) -> (d0, 1)>(%hash)
    %mixed = arith.muli %positive, %c31 : index
    %stepped = arith.addi %state, %golden : index
    %offset = arith.muli %count, %c31 : index
    // expected-remark @below {{true}}
    "test.compare"(%offset) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
    %more = arith.addi %count, %c1 : index
    scf.yield %mixed, %stepped, %more : index, index, index
  }
  // expected-error @below {{unknown}}
  "test.compare"(%r#0) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r#1) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r#2) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}
