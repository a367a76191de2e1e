// RUN: mlir-opt %s -split-input-file -test-affine-reify-value-bounds -verify-diagnostics

func.func @step(%n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  scf.for %i = %c0 to %c16 step %c4 {
    // expected-remark @below {{true}}
    "test.compare"(%i) {cmp = "LE", rhs_map = affine_map<() -> (12)>} : (index) -> ()
    // expected-error @below {{unknown}}
    "test.compare"(%i) {cmp = "LT", rhs_map = affine_map<() -> (12)>} : (index) -> ()
  }
  return
}

// -----

func.func @counted(%n: index, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %fixed:3 = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %c0, %b = %c0, %c = %c0) -> (index, index, index) {
    // expected-remark @below {{true}}
    "test.compare"(%a, %i) : (index, index) -> ()
    %by_one = arith.addi %a, %c1 : index
    %by_x = arith.addi %b, %x : index
    %by_i = arith.addi %c, %i : index
    scf.yield %by_one, %by_x, %by_i : index, index, index
  }
  // expected-remark @below {{true}}
  "test.compare"(%fixed#0) {rhs_map = affine_map<() -> (4)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%fixed#1, %x) {rhs_map = affine_map<(d0) -> (d0 * 4)>} : (index, index) -> ()
  // The increment varies: the sum is 6, and only a range is known.
  // expected-remark @below {{true}}
  "test.compare"(%fixed#2) {cmp = "LE", rhs_map = affine_map<() -> (12)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%fixed#2) {rhs_map = affine_map<() -> (6)>} : (index) -> ()

  // If %n is negative, the result is 0.
  %open = scf.for %i = %c0 to %n step %c1 iter_args(%a = %c0) -> index {
    %next = arith.addi %a, %c1 : index
    scf.yield %next : index
  }
  // expected-error @below {{unknown}}
  "test.compare"(%open, %n) : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%open, %n) {cmp = "GE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%open) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()

  %empty = scf.for %i = %c4 to %c0 step %c1 iter_args(%a = %x) -> index {
    %next = arith.addi %a, %c1 : index
    scf.yield %next : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%empty, %x) : (index, index) -> ()
  return
}

// -----

func.func @narrow_induction_variable(%lb: i32, %ub: i32, %x: index) {
  %one = arith.constant 1 : i32
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %lb to %ub step %one iter_args(%a = %x) -> index : i32 {
    %next = arith.subi %a, %c1 : index
    scf.yield %next : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r, %x) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @parallel_loops(%n: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  %r = scf.forall (%i, %j) in (%n, 3) shared_outs(%out = %t) -> tensor<?xf32> {
    %size = tensor.dim %out, %c0 : tensor<?xf32>
    // expected-remark @below {{true}}
    "test.compare"(%i, %size) {cmp = "LT"} : (index, index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%j) {cmp = "LT", rhs_map = affine_map<() -> (3)>} : (index) -> ()
  }
  scf.parallel (%i) = (%c2) to (%c8) step (%c2) {
    // expected-remark @below {{true}}
    "test.compare"(%i) {cmp = "GE", rhs_map = affine_map<() -> (2)>} : (index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%i) {cmp = "LE", rhs_map = affine_map<() -> (6)>} : (index) -> ()
  }
  return
}

// -----

func.func @execute_region(%c: i1, %x: index) {
  %r = scf.execute_region -> index {
    cf.cond_br %c, ^left, ^right
  ^left:
    scf.yield %x : index
  ^right:
    %more = affine.apply affine_map<(d0) -> (d0 + 2)>(%x)
    scf.yield %more : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r, %x) {cmp = "GE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r, %x) {cmp = "LE", rhs_map = affine_map<(d0) -> (d0 + 2)>} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r, %x) : (index, index) -> ()
  return
}

// -----

func.func @index_switch(%x: index) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %r = scf.index_switch %x -> index
  case 0 {
    scf.yield %c5 : index
  }
  default {
    scf.yield %c1 : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r) {cmp = "GE", rhs_map = affine_map<() -> (1)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r) {cmp = "LE", rhs_map = affine_map<() -> (5)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r) {cmp = "LT", rhs_map = affine_map<() -> (5)>} : (index) -> ()
  return
}

// -----

// What ^divides needs of %n does not hold in ^adds.
func.func @sibling_blocks(%p: i1, %x: index, %y: index) {
  %c0 = arith.constant 0 : index
  %n = affine.max affine_map<(d0) -> (d0, 0)>(%y)
  %r = scf.execute_region -> index {
    cf.cond_br %p, ^divides, ^adds
  ^divides:
    %quotient = arith.divui %x, %n : index
    %zero = arith.subi %quotient, %quotient : index
    %a = arith.addi %n, %zero : index
    scf.yield %a : index
  ^adds:
    %b = arith.addi %n, %n : index
    scf.yield %b : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r) {cmp = "GE", rhs_map = affine_map<() -> (1)>} : (index) -> ()
  return
}

// -----

func.func @sizes_in_sibling_blocks(%p: i1, %t: tensor<?xi32>, %u: tensor<?xi32>) {
  %c0 = arith.constant 0 : index
  %r = scf.execute_region -> index {
    cf.cond_br %p, ^same, ^other
  ^same:
    %sum = arith.addi %t, %u : tensor<?xi32>
    %a = tensor.dim %sum, %c0 : tensor<?xi32>
    scf.yield %a : index
  ^other:
    %b = tensor.dim %u, %c0 : tensor<?xi32>
    scf.yield %b : index
  }
  %size = tensor.dim %t, %c0 : tensor<?xi32>
  // expected-error @below {{unknown}}
  "test.compare"(%r, %size) {cmp = "EQ"} : (index, index) -> ()
  return
}
