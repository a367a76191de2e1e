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

// -----

// An i1 chooses a whole tensor, so the two may differ in size.
func.func @select_of_tensors(%p: i1, %t: tensor<?xf32>, %u: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %s = arith.select %p, %t, %u : tensor<?xf32>
  %size = tensor.dim %s, %c0 : tensor<?xf32>
  %first = tensor.dim %t, %c0 : tensor<?xf32>
  %second = tensor.dim %u, %c0 : tensor<?xf32>
  // expected-error @below {{unknown}}
  "test.compare"(%size, %first) {cmp = "EQ"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%size, %second) {cmp = "EQ"} : (index, index) -> ()
  return
}

// -----

// For %i = 3 the product wraps, and the bucket is 9.
func.func @bucket() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %k = arith.constant 6364136223846793005 : index
  scf.for %i = %c0 to %c10 step %c1 {
    %hash = arith.muli %i, %k : index
    %bucket = arith.remui %hash, %c10 : index
    // expected-error @below {{unknown}}
    "test.compare"(%bucket) {cmp = "LE", rhs_map = affine_map<() -> (5)>} : (index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%bucket) {cmp = "LE", rhs_map = affine_map<() -> (9)>} : (index) -> ()
  }
  return
}

// -----

// The remainder may have been hoisted past the check that %n is not zero.
func.func @speculated_remainder(%x: index, %y: index) {
  %n = affine.max affine_map<(d0) -> (d0, 0)>(%y)
  %rest = arith.remui %x, %n : index
  // expected-remark @below {{true}}
  "test.compare"(%rest, %n) {cmp = "LT"} : (index, index) -> ()
  %sum = arith.addi %n, %rest : index
  %same = arith.subi %sum, %rest : index
  // expected-error @below {{unknown}}
  "test.compare"(%same) {cmp = "GE", rhs_map = affine_map<() -> (1)>} : (index) -> ()
  return
}

// -----

// The remainder is near, and the tighter bound is not.
func.func @near_bound_hides_none(%x: index, %y: index) {
  %c100 = arith.constant 100 : index
  %v0 = affine.min affine_map<(d0) -> (d0, 5)>(%y)
  %v1 = arith.subi %v0, %c100 : index
  %v2 = arith.addi %v1, %c100 : index
  %v3 = arith.subi %v2, %c100 : index
  %v4 = arith.addi %v3, %c100 : index
  %v5 = arith.subi %v4, %c100 : index
  %v6 = arith.addi %v5, %c100 : index
  %v7 = arith.subi %v6, %c100 : index
  %v8 = arith.addi %v7, %c100 : index
  %v9 = arith.subi %v8, %c100 : index
  %v10 = arith.addi %v9, %c100 : index
  %v11 = arith.subi %v10, %c100 : index
  %v12 = arith.addi %v11, %c100 : index
  %v13 = arith.subi %v12, %c100 : index
  %v14 = arith.addi %v13, %c100 : index
  %v15 = arith.subi %v14, %c100 : index
  %v16 = arith.addi %v15, %c100 : index
  %v17 = arith.subi %v16, %c100 : index
  %v18 = arith.addi %v17, %c100 : index
  %v19 = arith.subi %v18, %c100 : index
  %v20 = arith.addi %v19, %c100 : index
  %loose = arith.minsi %x, %c100 : index
  %both = affine.min affine_map<(d0, d1) -> (d0, d1)>(%loose, %v20)
  %bound = "test.reify_bound"(%both) {type = "UB", constant} : (index) -> index
  // expected-remark @below {{true}}
  "test.compare"(%bound) {cmp = "EQ", rhs_map = affine_map<() -> (6)>} : (index) -> ()
  return
}
