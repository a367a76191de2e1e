// DEFINE: %{rewrite} = -remove-dead-values
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE: | mlir-opt -convert-to-llvm -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -pass-pipeline='builtin.module(func.func(remove-dead-values))'
// RUN: %{run}

func.func private @first(%x: i32, %unused: i32) -> i32 {
  return %x : i32
}

llvm.func @print_second(%unused: i32, %x: i32) attributes {sym_visibility = "private"} {
  vector.print %x : i32
  llvm.return
}

func.func @main() {
  %c3 = arith.constant 3 : i32
  %sum = arith.addi %c3, %c3 : i32
  %x = call @first(%c3, %sum) : (i32, i32) -> i32
  // CHECK: 3
  llvm.call @print_second(%sum, %x) : (i32, i32) -> ()
  return
}
