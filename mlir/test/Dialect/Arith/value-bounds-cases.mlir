// RUN: mlir-opt %s -split-input-file -test-affine-reify-value-bounds -verify-diagnostics

func.func @signed_min_max(%x: index, %y: index) {
  %min = arith.minsi %x, %y : index
  %max = arith.maxsi %x, %y : index
  // expected-remark @below {{true}}
  "test.compare"(%min, %x) {cmp = "LE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%max, %y) {cmp = "GE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%min, %x) {cmp = "GE"} : (index, index) -> ()
  %sum = arith.addi %min, %max : index
  // expected-remark @below {{true}}
  "test.compare"(%sum, %x, %y) {rhs_map = affine_map<(d0, d1) -> (d0 + d1)>} : (index, index, index) -> ()
  return
}

// -----

// To these ops, a negative %x is large.
func.func @unsigned_min_max(%x: index) {
  %c8 = arith.constant 8 : index
  %min = arith.minui %x, %c8 : index
  // expected-remark @below {{true}}
  "test.compare"(%min) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%min) {cmp = "LE", rhs_map = affine_map<() -> (8)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%min, %x) {cmp = "LE"} : (index, index) -> ()
  %max = arith.maxui %x, %c8 : index
  // expected-error @below {{unknown}}
  "test.compare"(%max) {cmp = "GE", rhs_map = affine_map<() -> (8)>} : (index) -> ()
  return
}

// -----

func.func @signed_division(%x: index) {
  %c4 = arith.constant 4 : index
  %minus = arith.constant -4 : index
  %floor = arith.floordivsi %x, %c4 : index
  // expected-remark @below {{true}}
  "test.compare"(%floor, %x) {rhs_map = affine_map<(d0) -> (d0 floordiv 4)>} : (index, index) -> ()
  %ceil = arith.ceildivsi %x, %minus : index
  // expected-remark @below {{true}}
  "test.compare"(%ceil, %x) {rhs_map = affine_map<(d0) -> (-(d0 floordiv 4))>} : (index, index) -> ()
  %truncated = arith.divsi %x, %c4 : index
  // expected-remark @below {{true}}
  "test.compare"(%truncated, %floor) {cmp = "GE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%truncated, %floor) : (index, index) -> ()
  %rest = arith.remsi %x, %minus : index
  // expected-remark @below {{true}}
  "test.compare"(%rest) {cmp = "GT", rhs_map = affine_map<() -> (-4)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%rest) {cmp = "LT", rhs_map = affine_map<() -> (4)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%rest) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

func.func @known_sign(%t: tensor<?xf32>, %y: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %size = tensor.dim %t, %c0 : tensor<?xf32>
  %signed = arith.divsi %size, %c4 : index
  %unsigned = arith.divui %size, %c4 : index
  // expected-remark @below {{true}}
  "test.compare"(%signed, %unsigned) : (index, index) -> ()
  %tiles = arith.ceildivui %size, %c4 : index
  // expected-remark @below {{true}}
  "test.compare"(%tiles, %size) {rhs_map = affine_map<(d0) -> (d0 ceildiv 4)>} : (index, index) -> ()
  %rest = arith.remsi %size, %y : index
  // expected-remark @below {{true}}
  "test.compare"(%rest) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%rest, %size) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @unsigned_division(%x: index) {
  %c8 = arith.constant 8 : index
  %quotient = arith.divui %x, %c8 : index
  // expected-remark @below {{true}}
  "test.compare"(%quotient) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%quotient, %x) {cmp = "LE"} : (index, index) -> ()
  %rest = arith.remui %x, %c8 : index
  // expected-remark @below {{true}}
  "test.compare"(%rest) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%rest) {cmp = "LT", rhs_map = affine_map<() -> (8)>} : (index) -> ()
  return
}

// -----

func.func @division_by_zero(%x: index) {
  %c0 = arith.constant 0 : index
  %quotient = arith.divsi %x, %c0 : index
  // expected-error @below {{unknown}}
  "test.compare"(%quotient) {rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

func.func @select_on_comparison(%x: index, %y: index) {
  %less = arith.cmpi slt, %x, %y : index
  %min = arith.select %less, %x, %y : index
  // expected-remark @below {{true}}
  "test.compare"(%min, %y) {cmp = "LE"} : (index, index) -> ()
  %below = arith.cmpi ult, %x, %y : index
  %other = arith.select %below, %x, %y : index
  // expected-error @below {{unknown}}
  "test.compare"(%other, %y) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @elementwise(%a: index, %u: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %t = tensor.empty(%a) : tensor<?xf32>
  %sum = arith.addf %u, %t : tensor<?xf32>
  %r = math.exp %sum : tensor<?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}
