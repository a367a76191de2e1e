// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @flat_index(%m: index, %n: index, %p: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mn = arith.muli %m, %n : index
  %mnp = arith.muli %p, %mn : index
  scf.for %i = %c0 to %m step %c1 {
    %row = arith.muli %i, %n : index
    // %n may be negative here.
    // expected-error @below {{unknown}}
    "test.compare"(%row, %mn) {cmp = "LE"} : (index, index) -> ()
    scf.for %j = %c0 to %n step %c1 {
      %ij = arith.addi %row, %j : index
      // expected-remark @below {{true}}
      "test.compare"(%ij, %mn) {cmp = "LT"} : (index, index) -> ()
      // expected-remark @below {{true}}
      "test.compare"(%ij, %c0) {cmp = "GE"} : (index, index) -> ()
      %next = arith.addi %ij, %c1 : index
      // expected-error @below {{unknown}}
      "test.compare"(%next, %mn) {cmp = "LT"} : (index, index) -> ()
      %column = affine.apply affine_map<(k)[n] -> (k mod n)>(%ij)[%n]
      // expected-remark @below {{true}}
      "test.compare"(%column, %j) {cmp = "EQ"} : (index, index) -> ()
      %carry = affine.apply affine_map<(k)[n] -> (k floordiv n)>(%next)[%n]
      // expected-error @below {{unknown}}
      "test.compare"(%carry, %i) {cmp = "EQ"} : (index, index) -> ()
      scf.for %k = %c0 to %p step %c1 {
        %start = arith.muli %ij, %p : index
        %ijk = arith.addi %start, %k : index
        // expected-remark @below {{true}}
        "test.compare"(%ijk, %mnp) {cmp = "LT"} : (index, index) -> ()
      }
    }
  }
  return
}

// -----

func.func @grouping(%a: index, %b: index, %c: index) {
  %ab = arith.muli %a, %b : index
  %left = arith.muli %ab, %c : index
  %cb = arith.muli %c, %b : index
  %right = arith.muli %a, %cb : index
  // expected-remark @below {{true}}
  "test.compare"(%left, %right) {cmp = "EQ"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%left, %ab) {cmp = "EQ"} : (index, index) -> ()
  return
}

// -----

func.func @tile_count(%t: tensor<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %s = arith.maxsi %x, %c1 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %count = affine.apply affine_map<()[n, s] -> (n ceildiv s)>()[%n, %s]
  %all = arith.muli %count, %s : index
  // expected-remark @below {{true}}
  "test.compare"(%all, %n) {cmp = "GE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%all, %n) {cmp = "GT"} : (index, index) -> ()
  scf.for %i = %c0 to %count step %c1 {
    %start = arith.muli %i, %s : index
    // expected-remark @below {{true}}
    "test.compare"(%start, %n) {cmp = "LT"} : (index, index) -> ()
    %end = arith.addi %start, %s : index
    // expected-error @below {{unknown}}
    "test.compare"(%end, %n) {cmp = "LE"} : (index, index) -> ()
  }
  %whole = arith.divui %n, %s : index
  %covered = arith.muli %whole, %s : index
  // expected-remark @below {{true}}
  "test.compare"(%covered, %n) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @divisor_of_any_sign(%n: index, %s: index) {
  %q = arith.floordivsi %n, %s : index
  %down = arith.muli %q, %s : index
  // expected-error @below {{unknown}}
  "test.compare"(%down, %n) {cmp = "LE"} : (index, index) -> ()
  return
}
