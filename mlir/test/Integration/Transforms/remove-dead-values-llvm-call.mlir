// RUN: mlir-opt %s -remove-dead-values \
// RUN: | mlir-opt -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

llvm.func @print_second(%unused: i32, %x: i32) attributes {sym_visibility = "private"} {
  vector.print %x : i32
  llvm.return
}

func.func @main() {
  %c3 = arith.constant 3 : i32
  %sum = arith.addi %c3, %c3 : i32
  // CHECK: 3
  llvm.call @print_second(%sum, %c3) : (i32, i32) -> ()
  return
}
