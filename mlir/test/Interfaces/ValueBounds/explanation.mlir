// RUN: mlir-opt %s -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))' \
// RUN:   -mlir-disable-threading -log-actions-to=- | FileCheck %s

//      CHECK: `value-bounds-answer`: the upper bound of %0 is 9
//      CHECK: `value-bounds-answer`: proved -%arg0 + %arg1 + %0 <= 0
//  CHECK-DAG:   %arg1: %arg1 >= 0
//  CHECK-DAG:   %arg1: %arg0 - %arg1 - 1 >= 0
//  CHECK-DAG:   %0: -%0 + 8 >= 0
//  CHECK-DAG:   %0: %arg0 - %arg1 - %0 >= 0
//  CHECK-DAG:   %1: %1 - %arg1 - %0 == 0
func.func @tile(%n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %n step %c8 {
    %size = affine.min affine_map<(i)[n] -> (8, n - i)>(%i)[%n]
    %end = arith.addi %i, %size : index
    // expected-remark @below {{true}}
    "test.compare"(%end, %n) {cmp = "LE"} : (index, index) -> ()
    %bound = "test.reify_bound"(%size) {type = "UB", constant} : (index) -> index
  }
  return
}
