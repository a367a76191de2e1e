// RUN: mlir-opt %s -remove-dead-values | FileCheck %s

// CHECK-LABEL: func @rebuilt
//  CHECK-NEXT:   scf.execute_region -> i32 no_inline {
//   CHECK-NOT:     arith.addi
//       CHECK:   } {my.tag}
func.func @rebuilt(%x: i32) -> i32 {
  %used, %unused = scf.execute_region -> (i32, i32) no_inline {
    %square = arith.muli %x, %x : i32
    %double = arith.addi %x, %x : i32
    scf.yield %square, %double : i32, i32
  } {my.tag}
  return %used : i32
}
