// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @select(%x: index, %y: index, %t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %inside = arith.cmpi ult, %x, %n : index
  %r = arith.select %inside, %x, %n : index
  // expected-remark @below {{true}}
  "test.compare"(%r, %n) {cmp = "LE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r, %c0) {cmp = "GE"} : (index, index) -> ()
  // To an unsigned comparison, a negative %y is large.
  %below = arith.cmpi ult, %x, %y : index
  %s = arith.select %below, %x, %y : index
  // expected-error @below {{unknown}}
  "test.compare"(%s, %y) {cmp = "LE"} : (index, index) -> ()
  %some = arith.cmpi ne, %n, %c0 : index
  %divisor = arith.select %some, %n, %c1 : index
  // expected-remark @below {{true}}
  "test.compare"(%divisor, %c1) {cmp = "GE"} : (index, index) -> ()
  return
}

// -----

func.func @logic(%x: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %low = arith.cmpi sge, %x, %c0 : index
  %high = arith.cmpi slt, %x, %c8 : index
  %both = arith.andi %low, %high : i1
  %r = scf.if %both -> index {
    scf.yield %x : index
  } else {
    scf.yield %c0 : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r, %c0) {cmp = "GE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r, %c8) {cmp = "LT"} : (index, index) -> ()
  %either = arith.ori %low, %high : i1
  %s = arith.select %either, %x, %c0 : index
  // expected-error @below {{unknown}}
  "test.compare"(%s, %c0) {cmp = "GE"} : (index, index) -> ()
  %u = arith.select %both, %c8, %x : index
  // expected-error @below {{unknown}}
  "test.compare"(%u, %c8) {cmp = "GE"} : (index, index) -> ()
  %true = arith.constant true
  %negative = arith.xori %low, %true : i1
  %large = arith.cmpi sge, %x, %c8 : index
  %outside = arith.ori %negative, %large : i1
  %v = arith.select %outside, %c0, %x : index
  // expected-remark @below {{true}}
  "test.compare"(%v, %c0) {cmp = "GE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%v, %c8) {cmp = "LT"} : (index, index) -> ()
  return
}

// -----

func.func @affine_if(%n: index) {
  %c8 = arith.constant 8 : index
  %r = affine.if affine_set<()[n] : (8 - n >= 0)>()[%n] -> index {
    affine.yield %n : index
  } else {
    affine.yield %c8 : index
  }
  // expected-remark @below {{true}}
  "test.compare"(%r, %c8) {cmp = "LE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r, %n) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @while(%t: tensor<?xf32>, %n: index, %f: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.while (%a = %t, %i = %c0) : (tensor<?xf32>, index) -> (index, tensor<?xf32>) {
    // expected-error @below {{unknown}}
    "test.compare"(%i, %n) {cmp = "LT"} : (index, index) -> ()
    %more = arith.cmpi slt, %i, %n : index
    scf.condition(%more) %i, %a : index, tensor<?xf32>
  } do {
  ^bb0(%j: index, %b: tensor<?xf32>):
    // expected-remark @below {{true}}
    "test.compare"(%j, %n) {cmp = "LT"} : (index, index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%j, %c0) {cmp = "GE"} : (index, index) -> ()
    // expected-error @below {{unknown}}
    "test.compare"(%j, %c0) {cmp = "EQ"} : (index, index) -> ()
    %u = tensor.insert %f into %b[%j] : tensor<?xf32>
    %k = arith.addi %j, %c1 : index
    scf.yield %u, %k : tensor<?xf32>, index
  }
  %before = tensor.dim %t, %c0 : tensor<?xf32>
  %after = tensor.dim %r#1, %c0 : tensor<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%after, %before) {cmp = "EQ"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r#0, %n) {cmp = "GE"} : (index, index) -> ()
  // The body may not have run.
  // expected-error @below {{unknown}}
  "test.compare"(%r#0, %n) {cmp = "EQ"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%r#0, %c0) {cmp = "GT"} : (index, index) -> ()
  return
}

// -----

func.func @affine_parallel(%n: index) {
  %c0 = arith.constant 0 : index
  affine.parallel (%i) = (0) to (symbol(%n)) step (4) {
    // expected-remark @below {{true}}
    "test.compare"(%i, %n) {cmp = "LT"} : (index, index) -> ()
    %rest = affine.apply affine_map<(i) -> (i mod 4)>(%i)
    // expected-remark @below {{true}}
    "test.compare"(%rest, %c0) {cmp = "EQ"} : (index, index) -> ()
  }
  return
}
