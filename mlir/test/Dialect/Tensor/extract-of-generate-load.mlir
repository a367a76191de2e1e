// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @adjacent
//   CHECK-NOT:   tensor.generate
//       CHECK:   memref.load
//   CHECK-NOT:   tensor.extract
func.func @adjacent(%m: memref<8xi32>, %k: index) -> i32 {
  %t = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<8xi32>
    tensor.yield %x : i32
  } : tensor<8xi32>
  %r = tensor.extract %t[%k] : tensor<8xi32>
  return %r : i32
}

// CHECK-LABEL: func @reading_loop
//   CHECK-NOT:   tensor.generate
//       CHECK:   memref.load
//   CHECK-NOT:   tensor.extract
func.func @reading_loop(%m: memref<8xi32>, %k: index) -> i32 {
  %t = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<8xi32>
    tensor.yield %x : i32
  } : tensor<8xi32>
  %zero = arith.constant 0 : i32
  %r = affine.for %j = 0 to 8 iter_args(%sum = %zero) -> i32 {
    %e = tensor.extract %t[%j] : tensor<8xi32>
    %next = arith.addi %sum, %e : i32
    affine.yield %next : i32
  }
  return %r : i32
}

// CHECK-LABEL: func @writing_loop
//       CHECK:   tensor.generate
//       CHECK:   tensor.extract
func.func @writing_loop(%m: memref<8xi32>, %k: index) -> i32 {
  %t = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<8xi32>
    tensor.yield %x : i32
  } : tensor<8xi32>
  %zero = arith.constant 0 : i32
  %r = affine.for %j = 0 to 8 iter_args(%sum = %zero) -> i32 {
    %e = tensor.extract %t[%j] : tensor<8xi32>
    %next = arith.addi %sum, %e : i32
    memref.store %next, %m[%k] : memref<8xi32>
    affine.yield %next : i32
  }
  return %r : i32
}

// CHECK-LABEL: func @freed
//       CHECK:   tensor.generate
//       CHECK:   tensor.extract
func.func @freed(%m: memref<8xi32>, %k: index) -> i32 {
  %t = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<8xi32>
    tensor.yield %x : i32
  } : tensor<8xi32>
  memref.dealloc %m : memref<8xi32>
  %r = tensor.extract %t[%k] : tensor<8xi32>
  return %r : i32
}

// CHECK-LABEL: func @unknown_effects
//       CHECK:   tensor.generate
//       CHECK:   tensor.extract
func.func @unknown_effects(%m: memref<8xi32>, %k: index) -> i32 {
  %t = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<8xi32>
    tensor.yield %x : i32
  } : tensor<8xi32>
  call @unknown() : () -> ()
  %r = tensor.extract %t[%k] : tensor<8xi32>
  return %r : i32
}

func.func private @unknown()
