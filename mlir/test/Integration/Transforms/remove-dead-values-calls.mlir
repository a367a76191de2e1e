// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(remove-dead-values))' \
// RUN: | mlir-opt -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func private @first(%x: i32, %unused: i32) -> i32 {
  return %x : i32
}

func.func @main() {
  %c3 = arith.constant 3 : i32
  %sum = arith.addi %c3, %c3 : i32
  %x = call @first(%c3, %sum) : (i32, i32) -> i32
  // CHECK: 3
  vector.print %x : i32
  return
}
