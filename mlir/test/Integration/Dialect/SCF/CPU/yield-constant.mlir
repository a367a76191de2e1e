// RUN: mlir-opt %s -one-shot-bufferize=allow-return-allocs-from-loops \
// RUN:     -convert-linalg-to-loops -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %five = arith.constant 5 : i32
  %init = tensor.splat %five : tensor<2xi32>
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %init) -> tensor<2xi32> {
    %old = tensor.extract %t[%c0] : tensor<2xi32>
    %twice = arith.addi %old, %old : i32
    %updated = tensor.insert %twice into %t[%c0] : tensor<2xi32>
    %new = tensor.extract %updated[%c0] : tensor<2xi32>
    // CHECK: 10
    // CHECK-NEXT: 2
    // CHECK-NEXT: 2
    vector.print %new : i32
    %constant = arith.constant dense<[1, 3]> : tensor<2xi32>
    scf.yield %constant : tensor<2xi32>
  }
  return
}
