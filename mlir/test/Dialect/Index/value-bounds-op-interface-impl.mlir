// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @arithmetic(%x: index, %t: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %one = index.constant 1
  %next = index.add %x, %one
  // expected-remark @below {{true}}
  "test.compare"(%next, %x) {cmp = "GT"} : (index, index) -> ()
  %signed = index.mins %x, %c8
  // expected-remark @below {{true}}
  "test.compare"(%signed, %c8) {cmp = "LE"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%signed, %c0) {cmp = "GE"} : (index, index) -> ()
  %unsigned = index.minu %x, %c8
  // expected-remark @below {{true}}
  "test.compare"(%unsigned, %c0) {cmp = "GE"} : (index, index) -> ()
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %tiles = index.ceildivu %n, %c8
  %padded = index.mul %tiles, %c8
  // expected-remark @below {{true}}
  "test.compare"(%padded, %n) {cmp = "GE"} : (index, index) -> ()
  %rest = index.rems %x, %c8
  // expected-remark @below {{true}}
  "test.compare"(%rest, %c8) {cmp = "LT"} : (index, index) -> ()
  // expected-error @below {{unknown}}
  "test.compare"(%rest, %c0) {cmp = "GE"} : (index, index) -> ()
  return
}

// -----

func.func @casts(%x: index) {
  %c255 = arith.constant 255 : index
  %low = index.and %x, %c255
  %i32 = index.casts %low : index to i32
  %same = index.castu %i32 : i32 to index
  // expected-remark @below {{true}}
  "test.compare"(%same, %low) {cmp = "EQ"} : (index, index) -> ()
  %i8 = index.casts %low : index to i8
  %cut = index.casts %i8 : i8 to index
  // expected-error @below {{unknown}}
  "test.compare"(%cut, %low) {cmp = "EQ"} : (index, index) -> ()
  return
}

// -----

func.func @comparison(%x: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %small = index.cmp ult(%x, %c8)
  %r = arith.select %small, %x, %c8 : index
  // expected-remark @below {{true}}
  "test.compare"(%r, %c8) {cmp = "LE"} : (index, index) -> ()
  // expected-remark @below {{true}}
  "test.compare"(%r, %c0) {cmp = "GE"} : (index, index) -> ()
  return
}
