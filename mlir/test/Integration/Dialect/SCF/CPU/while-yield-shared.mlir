// RUN: mlir-opt %s -one-shot-bufferize=allow-return-allocs-from-loops \
// RUN:     -convert-linalg-to-loops -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!t = tensor<2xi32>

func.func @outer() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %five = arith.constant 5 : i32
  %a = tensor.splat %five : !t
  %b = tensor.splat %five : !t
  %ones = tensor.splat %one : !t
  scf.while (%p = %a, %q = %b, %i = %c0) : (!t, !t, index) -> index {
    %old = tensor.extract %p[%c0] : !t
    %twice = arith.addi %old, %old : i32
    %updated = tensor.insert %twice into %p[%c0] : !t
    %new = tensor.extract %updated[%c0] : !t
    %other = tensor.extract %q[%c0] : !t
    %sum = arith.addi %new, %other : i32
    vector.print %sum : i32
    %more = arith.cmpi slt, %i, %c2 : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    %next = arith.addi %i, %c1 : index
    %fresh = tensor.splat %one : !t
    scf.yield %ones, %fresh, %next : !t, !t, index
  }
  return
}

func.func @constant() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %five = arith.constant 5 : i32
  %a = tensor.splat %five : !t
  %b = tensor.splat %five : !t
  scf.while (%p = %a, %q = %b, %i = %c0) : (!t, !t, index) -> index {
    %old = tensor.extract %p[%c0] : !t
    %twice = arith.addi %old, %old : i32
    %updated = tensor.insert %twice into %p[%c0] : !t
    %new = tensor.extract %updated[%c0] : !t
    %other = tensor.extract %q[%c0] : !t
    %sum = arith.addi %new, %other : i32
    vector.print %sum : i32
    %more = arith.cmpi slt, %i, %c2 : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    %next = arith.addi %i, %c1 : index
    %ones = arith.constant dense<1> : !t
    %fresh = tensor.splat %one : !t
    scf.yield %ones, %fresh, %next : !t, !t, index
  }
  return
}

func.func @twice() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %five = arith.constant 5 : i32
  %a = tensor.splat %five : !t
  %b = tensor.splat %five : !t
  scf.while (%p = %a, %q = %b, %i = %c0) : (!t, !t, index) -> index {
    %old = tensor.extract %p[%c0] : !t
    %twice = arith.addi %old, %old : i32
    %updated = tensor.insert %twice into %p[%c0] : !t
    %new = tensor.extract %updated[%c0] : !t
    %other = tensor.extract %q[%c0] : !t
    %sum = arith.addi %new, %other : i32
    vector.print %sum : i32
    %more = arith.cmpi slt, %i, %c2 : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    %next = arith.addi %i, %c1 : index
    %fresh = tensor.splat %one : !t
    scf.yield %fresh, %fresh, %next : !t, !t, index
  }
  return
}

func.func @main() {
  // CHECK: 15
  // CHECK-NEXT: 3
  // CHECK-NEXT: 3
  call @outer() : () -> ()
  // CHECK-NEXT: 15
  // CHECK-NEXT: 3
  // CHECK-NEXT: 3
  call @constant() : () -> ()
  // CHECK-NEXT: 15
  // CHECK-NEXT: 3
  // CHECK-NEXT: 3
  call @twice() : () -> ()
  return
}
