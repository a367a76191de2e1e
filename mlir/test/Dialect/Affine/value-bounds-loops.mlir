// RUN: mlir-opt %s -split-input-file -test-affine-reify-value-bounds -verify-diagnostics

func.func @both_sides(%x: index, %y: index) {
  %a = affine.max affine_map<(d0, d1) -> (d0, d1)>(%x, %y)
  %b = affine.max affine_map<(d0, d1) -> (d0 + 1, d1 * 2)>(%x, %y)
  %min = affine.min affine_map<(d0, d1) -> (d0, d1)>(%a, %b)
  // expected-remark @below {{true}}
  "test.compare"(%min, %x) {cmp = "GE"} : (index, index) -> ()
  %clamped = affine.min affine_map<(d0) -> (d0, 9)>(%x)
  %max = affine.max affine_map<(d0) -> (d0, 2)>(%clamped)
  // expected-remark @below {{true}}
  "test.compare"(%max) {cmp = "LE", rhs_map = affine_map<() -> (9)>} : (index) -> ()
  return
}

// -----

func.func @affine_for(%n: index) {
  %c0 = arith.constant 0 : index
  %count = affine.for %i = 2 to 20 step 4 iter_args(%arg = %c0) -> index {
    // expected-remark @below {{true}}
    "test.compare"(%i) {cmp = "LE", rhs_map = affine_map<() -> (18)>} : (index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%i, %arg) {rhs_map = affine_map<(d0) -> (d0 * 4 + 2)>} : (index, index) -> ()
    %tile = affine.min affine_map<(d0) -> (20 - d0, 4)>(%i)
    // expected-remark @below {{true}}
    "test.compare"(%tile) {cmp = "GE", rhs_map = affine_map<() -> (2)>} : (index) -> ()
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg)
    affine.yield %next : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%count) {rhs_map = affine_map<() -> (5)>} : (index) -> ()
  affine.for %i = max affine_map<()[s0] -> (0, s0 - 4)>()[%n] to min affine_map<()[s0] -> (s0, 10)>()[%n] {
    // expected-remark @below {{true}}
    "test.compare"(%i, %n) {cmp = "GE", rhs_map = affine_map<(d0) -> (d0 - 4)>} : (index, index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%i) {cmp = "LT", rhs_map = affine_map<() -> (10)>} : (index) -> ()
  }
  return
}

// -----

func.func @delinearize(%x: index, %n: index) {
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %r:3 = affine.delinearize_index %x into (%c4, %c8, %c4) : index, index, index
  // expected-error @below {{unknown}}
  "test.compare"(%r#0) {cmp = "LT", rhs_map = affine_map<() -> (4)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r#1) {cmp = "LT", rhs_map = affine_map<() -> (8)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r#2, %x) {rhs_map = affine_map<(d0) -> (d0 mod 4)>} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r#0, %x) {rhs_map = affine_map<(d0) -> (d0 floordiv 32)>} : (index, index) -> ()
  %s:2 = affine.delinearize_index %x into (%c4, %n) : index, index
  // expected-remark @below {{true}}
  "test.compare"(%s#1, %n) {cmp = "LT"} : (index, index) -> ()
  return
}
