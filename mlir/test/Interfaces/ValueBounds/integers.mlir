// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @clamped_as_i32(%n: i32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %cap = arith.constant 64 : i32
  %one = arith.constant 1 : i32
  %m = arith.minsi %n, %cap : i32
  %i = arith.index_cast %m : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%i, %c64) {cmp = "LE"} : (index, index) -> ()
  %more = arith.addi %m, %one : i32
  %j = arith.index_cast %more : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%j, %i) {cmp = "GT"} : (index, index) -> ()
  // The least i32 wraps.
  %less = arith.subi %m, %one : i32
  %k = arith.index_cast %less : i32 to index
  // expected-error @below {{unknown}}
  "test.compare"(%k, %i) {cmp = "LT"} : (index, index) -> ()
  %promised = arith.subi %m, %one overflow<nsw> : i32
  %l = arith.index_cast %promised : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%l, %i) {cmp = "LT"} : (index, index) -> ()
  // A negative number becomes a large one.
  %u = arith.index_castui %m : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%u, %c0) {cmp = "GE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%u, %c64) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @there_and_back(%t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c128 = arith.constant 128 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %wide = arith.index_cast %n : index to i64
  %same = arith.index_cast %wide : i64 to index
  // expected-remark @below {{true}}
  "test.compare"(%same, %n) {cmp = "EQ"} : (index, index) -> ()
  %narrow = arith.trunci %wide : i64 to i32
  %cut = arith.index_cast %narrow : i32 to index
  // expected-error @below {{unknown}}
  "test.compare"(%cut, %n) {cmp = "EQ"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%cut, %c0) {cmp = "GE"} : (index, index) -> ()
  %small = arith.minsi %n, %c128 : index
  %i32 = arith.index_cast %small : index to i32
  %kept = arith.index_castui %i32 : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%kept, %small) {cmp = "EQ"} : (index, index) -> ()
  %i8 = arith.index_cast %small : index to i8
  %lost = arith.index_cast %i8 : i8 to index
  // expected-error @below {{unknown}}
  "test.compare"(%lost, %small) {cmp = "EQ"} : (index, index) -> ()
  return
}

// -----

// Callers build types from constant bounds.
func.func @type_is_no_bound(%n: i32) -> index {
  %i = arith.index_castui %n : i32 to index
  // expected-error @below {{could not reify bound}}
  %b = "test.reify_bound"(%i) {type = "UB", constant} : (index) -> index
  return %b : index
}

// -----

func.func @integer_loop(%n: i32) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %size = arith.index_cast %n : i32 to index
  scf.for %i = %zero to %n step %one : i32 {
    %next = arith.addi %i, %one : i32
    %end = arith.index_cast %next : i32 to index
    // expected-remark @below {{true}}
    "test.compare"(%end, %size) {cmp = "LE"} : (index, index) -> ()
    // expected-remark @below {{true}}
    "test.compare"(%end, %c0) {cmp = "GT"} : (index, index) -> ()
  }
  return
}

// -----

func.func @masks(%x: index, %y: index, %t: tensor<?xf32>) {
  %cm8 = arith.constant -8 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %low = arith.andi %x, %c7 : index
  // expected-remark @below {{true}}
  "test.compare"(%low, %c8) {cmp = "LT"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%low, %c0) {cmp = "GE"} : (index, index) -> ()
  %aligned = arith.andi %x, %cm8 : index
  %sum = arith.addi %aligned, %low : index
  // expected-remark @below {{true}}
  "test.compare"(%sum, %x) {cmp = "EQ"} : (index, index) -> ()
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %some = arith.andi %x, %n : index
  // expected-remark @below {{true}}
  "test.compare"(%some, %n) {cmp = "LE"} : (index, index) -> ()
  %any = arith.andi %x, %y : index
  // expected-error @below {{unknown}}
  "test.compare"(%any, %x) {cmp = "LE"} : (index, index) -> ()
  %odd = arith.ori %n, %c1 : index
  // expected-remark @below {{true}}
  "test.compare"(%odd, %n) {cmp = "GE"} : (index, index) -> ()
  %signed = arith.ori %n, %x : index
  // expected-error @below {{unknown}}
  "test.compare"(%signed, %n) {cmp = "GE"} : (index, index) -> ()
  return
}

// -----

func.func @shifts(%x: index, %t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c16 = arith.constant 16 : index
  %c62 = arith.constant 62 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %quarter = arith.shrui %n, %c2 : index
  %rounded = arith.shli %quarter, %c2 : index
  // expected-remark @below {{true}}
  "test.compare"(%rounded, %n) {cmp = "LE"} : (index, index) -> ()
  %large = arith.shrui %x, %c2 : index
  // expected-remark @below {{true}}
  "test.compare"(%large, %c0) {cmp = "GE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%large, %x) {cmp = "LE"} : (index, index) -> ()
  %hash = arith.shli %n, %c62 : index
  // expected-error @below {{unknown}}
  "test.compare"(%hash, %c0) {cmp = "GE"} : (index, index) -> ()
  %high = arith.shli %x, %c16 : index
  %extended = arith.shrsi %high, %c16 : index
  // expected-error @below {{unknown}}
  "test.compare"(%extended, %x) {cmp = "EQ"} : (index, index) -> ()
  %some = arith.shrsi %n, %x : index
  // expected-remark @below {{true}}
  "test.compare"(%some, %n) {cmp = "LE"} : (index, index) -> ()
  return
}
