// RUN: mlir-opt %s -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(value-bounds-optimizations{remarks}))'

func.func @facts(%x: index, %y: index, %z: index) -> i1 {
  %c0 = arith.constant 0 : index
  %first = arith.cmpi slt, %x, %y : index
  %second = arith.cmpi sle, %y, %z : index
  %other = arith.cmpi sge, %x, %c0 : index
  // expected-note @below {{from -%arg0 + %arg1 - 1 >= 0}}
  cf.assert %first, "first"
  cf.assert %other, "not needed"
  // expected-note @below {{from %arg2 - %arg1 >= 0}}
  cf.assert %second, "second"
  // expected-remark @below {{proved that the comparison is false}}
  %r = arith.cmpi sge, %x, %z : index
  return %r : i1
}
