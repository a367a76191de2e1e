// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @assertion(%x: index) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  %small = arith.cmpi sle, %x, %c8 : index
  %next = arith.addi %x, %c1 : index
  // expected-error @below {{unknown}}
  "test.compare"(%next, %c9) {cmp = "LE"} : (index, index) -> ()
  cf.assert %small, "too large"
  // expected-remark @below {{true}}
  "test.compare"(%next, %c9) {cmp = "LE"} : (index, index) -> ()
  return
}

// -----

func.func @branches(%x: index, %c: i1) {
  %c8 = arith.constant 8 : index
  %small = arith.cmpi slt, %x, %c8 : index
  scf.if %small {
    // expected-remark @below {{true}}
    "test.compare"(%x, %c8) {cmp = "LT"} : (index, index) -> ()
  } else {
    // expected-remark @below {{true}}
    "test.compare"(%x, %c8) {cmp = "GE"} : (index, index) -> ()
  }
  scf.if %c {
    cf.assert %small, "too large"
  }
  // expected-error @below {{unknown}}
  "test.compare"(%x, %c8) {cmp = "LT"} : (index, index) -> ()
  affine.if affine_set<()[x] : (x >= 0, 8 - x >= 0)>()[%x] {
    // expected-remark @below {{true}}
    "test.compare"(%x, %c8) {cmp = "LE"} : (index, index) -> ()
  } else {
    // expected-error @below {{unknown}}
    "test.compare"(%x, %c8) {cmp = "GT"} : (index, index) -> ()
  }
  return
}

// -----

func.func @blocks(%x: index, %c: i1) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %small = arith.cmpi slt, %x, %c8 : index
  %positive = arith.cmpi sgt, %x, %c0 : index
  cf.assert %small, "too large"
  cf.cond_br %c, ^checked, ^join
^checked:
  cf.assert %positive, "too small"
  cf.br ^join
^join:
  // expected-remark @below {{true}}
  "test.compare"(%x, %c8) {cmp = "LT"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%x, %c0) {cmp = "GT"} : (index, index) -> ()
  return
}

// -----

// The step is not negative in this iteration, but may have been in others.
func.func @earlier_iterations(%n: index, %m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> index {
    %step = memref.load %m[%i] : memref<?xindex>
    %next = arith.addi %sum, %step : index
    %grows = arith.cmpi sge, %step, %c0 : index
    scf.if %grows {
      // expected-remark @below {{true}}
      "test.compare"(%next, %sum) {cmp = "GE"} : (index, index) -> ()
      // expected-error @below {{unknown}}
      "test.compare"(%next, %c0) {cmp = "GE"} : (index, index) -> ()
    }
    scf.yield %next : index
  }
  return
}

// -----

func.func @not_equal(%x: index, %t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %some = arith.cmpi ne, %n, %c0 : index
  %other = arith.cmpi ne, %x, %c0 : index
  cf.assert %some, "empty"
  cf.assert %other, "zero"
  // expected-remark @below {{true}}
  "test.compare"(%n, %c0) {cmp = "GT"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%x, %c0) {cmp = "GT"} : (index, index) -> ()
  return
}
