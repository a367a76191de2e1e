// RUN: mlir-opt %s -ownership-based-buffer-deallocation=borrow-returned-arguments \
// RUN:   -canonicalize -buffer-deallocation-simplification -canonicalize | FileCheck %s
// RUN: mlir-opt %s -ownership-based-buffer-deallocation | FileCheck %s --check-prefix=OFF
// RUN: mlir-opt %s -ownership-based-buffer-deallocation="borrow-returned-arguments \
// RUN:   private-function-dynamic-ownership" | FileCheck %s --check-prefix=DYNAMIC
// RUN: not mlir-opt %s 2>&1 -pass-pipeline="builtin.module(func.func( \
// RUN:   ownership-based-buffer-deallocation{borrow-returned-arguments}))" | FileCheck %s --check-prefix=NESTED

// OFF-NOT: returned_argument
// NESTED: must run on a module

!m = memref<4xi32>

// CHECK-LABEL: func @second
//  CHECK-SAME:   {bufferization.returned_argument = 1 : i32}
//  CHECK-NEXT:   return
func.func @second(%a: !m, %b: !m) -> !m {
  return %b : !m
}

// CHECK-LABEL: func @through_loop_and_call
//  CHECK-SAME:   {bufferization.returned_argument = 0 : i32}
//   CHECK-NOT:   clone
//       CHECK:   return
func.func @through_loop_and_call(%a: !m, %b: !m, %n: index) -> !m {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%m = %a) -> !m {
    %next = func.call @second(%b, %m) : (!m, !m) -> !m
    scf.yield %next : !m
  }
  return %r : !m
}

// The caller frees its buffer once.
// CHECK-LABEL: func @owner
//       CHECK:   %[[ALLOC:.*]] = memref.alloc
//       CHECK:   memref.load
//  CHECK-NEXT:   bufferization.dealloc (%[[ALLOC]] : memref<4xi32>) if (%true)
//  CHECK-NEXT:   return
func.func @owner(%i: index) -> i32 {
  %m = memref.alloc() : !m
  %r = call @second(%m, %m) : (!m, !m) -> !m
  %e = memref.load %r[%i] : !m
  return %e : i32
}

// CHECK-LABEL: func @either
//   CHECK-NOT:   returned_argument
//       CHECK:   bufferization.clone
func.func @either(%c: i1, %a: !m, %b: !m) -> !m {
  %r = arith.select %c, %a, %b : !m
  return %r : !m
}

// CHECK-LABEL: func private @private
//  CHECK-SAME:   {bufferization.returned_argument = 0 : i32}
//     DYNAMIC: func private @private({{.*}}) -> (memref<4xi32>, i1) {
func.func private @private(%a: !m) -> !m {
  return %a : !m
}

// CHECK-LABEL: func @address_taken
//   CHECK-NOT:   returned_argument
//       CHECK:   bufferization.clone
func.func @address_taken(%a: !m) -> !m {
  return %a : !m
}

// CHECK-LABEL: func @gets_clone
//   CHECK-NOT:   returned_argument
//       CHECK:   return
func.func @gets_clone(%a: !m) -> (!m, (!m) -> !m) {
  %f = func.constant @address_taken : (!m) -> !m
  %r = call @address_taken(%a) : (!m) -> !m
  return %r, %f : !m, (!m) -> !m
}
