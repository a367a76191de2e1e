// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds{may-wrap}))'

func.func @offsets(%x: index, %n: index, %t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %c40 = arith.constant 40 : index
  %next = arith.addi %x, %c1 : index
  // expected-error @below {{unknown}}
  "test.compare"(%next, %x) {cmp = "GT"} : (index, index) -> ()
  %step = arith.subi %next, %x : index
  // expected-remark @below {{true}}
  "test.compare"(%step, %c1) {cmp = "EQ"} : (index, index) -> ()
  %below = arith.cmpi slt, %x, %n : index
  scf.if %below {
    // expected-remark @below {{true}}
    "test.compare"(%next, %x) {cmp = "GT"} : (index, index) -> ()
    %far = arith.addi %x, %c2 : index
    // expected-error @below {{unknown}}
    "test.compare"(%far, %x) {cmp = "GT"} : (index, index) -> ()
  }
  %size = tensor.dim %t, %c0 : tensor<?xf32>
  %bytes = arith.muli %size, %c8 : index
  // expected-remark @below {{true}}
  "test.compare"(%bytes, %size) {cmp = "GE"} : (index, index) -> ()
  %hash = arith.shli %size, %c40 : index
  // expected-error @below {{unknown}}
  "test.compare"(%hash, %size) {cmp = "GE"} : (index, index) -> ()
  return
}

// -----

// Large sizes are taken not to wrap an index, and may still exist.
func.func @sizes(%t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4294967296 = arith.constant 4294967296 : index
  %size = tensor.dim %t, %c0 : tensor<?xf32>
  // expected-error @below {{unknown}}
  "test.compare"(%size, %c4294967296) {cmp = "LT"} : (index, index) -> ()
  %half = arith.divui %size, %c2 : index
  %narrow = arith.index_cast %half : index to i32
  %back = arith.index_cast %narrow : i32 to index
  // expected-error @below {{unknown}}
  "test.compare"(%back, %half) {cmp = "EQ"} : (index, index) -> ()
  return
}

// -----

func.func @whole_tiles(%n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %count = arith.divsi %n, %c8 : index
  %end = arith.muli %count, %c8 : index
  // expected-error @below {{unknown}}
  "test.compare"(%end, %n) {cmp = "LE"} : (index, index) -> ()
  scf.for %i = %c0 to %end step %c8 {
    %left = arith.subi %n, %i : index
    // expected-remark @below {{true}}
    "test.compare"(%left, %c8) {cmp = "GE"} : (index, index) -> ()
  }
  %rest = arith.remui %n, %c8 : index
  %divides = arith.cmpi eq, %rest, %c0 : index
  cf.assert %divides, "partial tile"
  scf.for %i = %c0 to %n step %c8 {
    %left = arith.subi %n, %i : index
    // expected-remark @below {{true}}
    "test.compare"(%left, %c8) {cmp = "GE"} : (index, index) -> ()
  }
  return
}

// -----

func.func @types(%x: i8) {
  %c255 = arith.constant 255 : index
  %c256 = arith.constant 256 : index
  %i = arith.index_castui %x : i8 to index
  // expected-remark @below {{true}}
  "test.compare"(%i, %c256) {cmp = "LT"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%i, %c255) {cmp = "LT"} : (index, index) -> ()
  return
}

// -----

func.func @carried(%n: index, %first: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %first) -> index {
    // expected-error @below {{unknown}}
    "test.compare"(%a, %first) {cmp = "GE"} : (index, index) -> ()
    %next = arith.addi %a, %c1 : index
    scf.yield %next : index
  }
  return
}
