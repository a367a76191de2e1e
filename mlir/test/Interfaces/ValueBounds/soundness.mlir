// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

// The loop may not run, so `%n <= %iv < 8` says nothing about %n after it.
func.func @loop_facts_stay_inside(%n: index) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %iv = %n to %c8 step %c1 iter_args(%arg = %n) -> index {
    %inside = arith.subi %iv, %iv : index
    %same = arith.addi %n, %inside : index
    // expected-remark @below {{true}}
    "test.compare"(%same) {cmp = "LT", rhs_map = affine_map<() -> (8)>} : (index) -> ()
    scf.yield %iv : index
  }
  %zero = arith.subi %r, %r : index
  %after = arith.addi %n, %zero : index
  // expected-error @below {{unknown}}
  "test.compare"(%after) {cmp = "LT", rhs_map = affine_map<() -> (8)>} : (index) -> ()
  return
}

// -----

// Only the first branch needs %n not to be negative.
func.func @branch_facts_stay_inside(%c: i1, %n: index) {
  %c0 = arith.constant 0 : index
  %r = scf.if %c -> index {
    %t = tensor.empty(%n) : tensor<?xf32>
    %size = tensor.dim %t, %c0 : tensor<?xf32>
    scf.yield %size : index
  } else {
    scf.yield %c0 : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  %zero = arith.subi %r, %r : index
  %after = arith.addi %n, %zero : index
  // expected-error @below {{unknown}}
  "test.compare"(%after) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

// %iv is defined here although only one branch uses it.
func.func @outer_facts_pass_through_a_branch(%c: i1, %lb: index, %ub: index) {
  %c1 = arith.constant 1 : index
  scf.for %iv = %lb to %ub step %c1 {
    %r = scf.if %c -> index {
      %half = affine.apply affine_map<(d0) -> (d0 mod 2)>(%iv)
      %min = affine.min affine_map<(d0) -> (d0, 5)>(%half)
      scf.yield %min : index
    } else {
      scf.yield %c1 : index
    }
    %zero = arith.subi %r, %r : index
    %same = arith.addi %lb, %zero : index
    // expected-remark @below {{true}}
    "test.compare"(%same, %ub) {cmp = "LT"} : (index, index) -> ()
  }
  return
}

// -----

func.func @contradiction_proves_nothing(%x: index) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for %iv = %c5 to %c1 step %c1 {
    // expected-error @below {{unknown}}
    "test.compare"(%iv, %x) {cmp = "LT"} : (index, index) -> ()
    // expected-error @below {{could not reify bound}}
    %0 = "test.reify_bound"(%iv) {type = "UB", constant} : (index) -> index
  }
  return
}

// -----

func.func @bound_overflows(%x: index) {
  %big = arith.constant 0x4000000000000000 : index
  %min = affine.min affine_map<(d0) -> (d0, 4)>(%x)
  %product = arith.muli %min, %big : index
  // expected-error @below {{could not reify bound}}
  %0 = "test.reify_bound"(%product) {type = "UB", constant} : (index) -> index
  return
}

// -----

func.func @coefficient_overflows(%x: index) {
  %big = arith.constant 0x100000000 : index
  %once = arith.muli %x, %big : index
  %twice = arith.muli %once, %big : index
  // expected-error @below {{unknown}}
  "test.compare"(%twice) {rhs_map = affine_map<() -> (0)>} : (index) -> ()
  return
}

// -----

func.func @open_bound_overflows(%x: index) {
  %min = affine.min affine_map<(d0) -> (d0, 9223372036854775807)>(%x)
  // expected-error @below {{could not reify bound}}
  %0 = "test.reify_bound"(%min) {type = "UB", constant} : (index) -> index
  return
}

// -----

func.func @dim_out_of_range(%n: index) {
  %minus = arith.constant -1 : index
  %c5 = arith.constant 5 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  %below = tensor.dim %t, %minus : tensor<?xf32>
  %above = tensor.dim %t, %c5 : tensor<?xf32>
  // expected-error @below {{unknown}}
  "test.compare"(%below, %n) : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%above, %n) : (index, index) -> ()
  return
}

// -----

func.func @later_block(%n: index) {
  %c1 = arith.constant 1 : index
  cf.br ^next(%n : index)
^next(%arg: index):
  %more = arith.addi %arg, %c1 : index
  // expected-remark @below {{true}}
  "test.compare"(%more, %arg) {cmp = "GT"} : (index, index) -> ()
  return
}

// -----

func.func @scalar_operand(%f: f32, %m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%f : f32) outs(%m : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    %i = linalg.index 0 : index
    // expected-remark @below {{true}}
    "test.compare"(%i) {cmp = "LT", rhs_map = affine_map<() -> (4)>} : (index) -> ()
    linalg.yield %in : f32
  }
  return
}

// -----

// The model of arith.addi knows of index values only.
func.func @model_without_sizes(%t: tensor<?xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %sum = arith.addi %t, %t : tensor<?xi32>
  %size = tensor.dim %sum, %c0 : tensor<?xi32>
  // expected-remark @below {{true}}
  "test.compare"(%size) {cmp = "GE", rhs_map = affine_map<() -> (0)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%size, %n) : (index, index) -> ()
  return
}

// -----

func.func @cycle_in_graph_region(%n: index) {
  test.graph_region {
    %a = arith.addi %b, %n : index
    %b = arith.subi %a, %n : index
    // expected-error @below {{unknown}}
    "test.compare"(%a, %n) : (index, index) -> ()
    "test.finish"() : () -> ()
  }
  return
}

// -----

func.func @either_operand_order(%c: i1, %x: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %if = scf.if %c -> index {
    scf.yield %c1 : index
  } else {
    scf.yield %c2 : index
  }
  %min = affine.min affine_map<(d0) -> (d0, 8)>(%x)
  %one_way = arith.addi %if, %min : index
  %other_way = arith.addi %min, %if : index
  // expected-remark @below {{true}}
  "test.compare"(%one_way) {cmp = "LE", rhs_map = affine_map<() -> (10)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%other_way) {cmp = "LE", rhs_map = affine_map<() -> (10)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%one_way) {cmp = "LT", rhs_map = affine_map<() -> (10)>} : (index) -> ()
  return
}

// -----

func.func @unordered_choice(%c: i1, %x: index, %y: index) {
  %a = affine.min affine_map<(d0) -> (d0, 8)>(%x)
  %r = scf.if %c -> index {
    scf.yield %a : index
  } else {
    %b = affine.min affine_map<(d0, d1) -> (d0, d1, 4)>(%x, %y)
    scf.yield %b : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r) {cmp = "LE", rhs_map = affine_map<() -> (8)>} : (index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r) {cmp = "LE", rhs_map = affine_map<() -> (7)>} : (index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r, %x) {cmp = "LE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r, %y) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @products(%x: index, %y: index) {
  %c2 = arith.constant 2 : index
  %four = arith.addi %c2, %c2 : index
  %scaled = arith.muli %x, %four : index
  // expected-remark @below {{true}}
  "test.compare"(%scaled, %x) {rhs_map = affine_map<(d0) -> (d0 * 4)>} : (index, index) -> ()
  %xy = arith.muli %x, %y : index
  %yx = arith.muli %y, %x : index
  // expected-remark @below {{true}}
  "test.compare"(%xy, %yx) : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%xy, %x) {cmp = "GE"} : (index, index) -> ()
  %a = affine.max affine_map<(d0) -> (d0, 0)>(%x)
  %b = affine.max affine_map<(d0) -> (d0, 1)>(%y)
  %ab = arith.muli %a, %b : index
  // expected-remark @below {{true}}
  "test.compare"(%ab, %a) {cmp = "GE"} : (index, index) -> ()
  return
}
