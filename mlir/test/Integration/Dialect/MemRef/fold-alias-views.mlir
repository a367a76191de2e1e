// DEFINE: %{rewrite} = -fold-memref-alias-ops
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @first(%m: memref<2xindex, strided<[1], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %x = memref.load %m[%c0] : memref<2xindex, strided<[1], offset: ?>>
  vector.print %x : index
  return
}

func.func @all(%m: memref<0x?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %flat = memref.collapse_shape %m [[0, 1]] : memref<0x?xindex> into memref<?xindex>
  %size = memref.dim %flat, %c0 : memref<?xindex>
  scf.for %i = %c0 to %size step %c1 {
    %x = memref.load %flat[%i] : memref<?xindex>
    vector.print %x : index
  }
  vector.print %size : index
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<8xindex>
  memref.store %c2, %m[%c3] : memref<8xindex>
  %outer = memref.subview %m[%c2] [4] [1]
      : memref<8xindex> to memref<4xindex, strided<[1], offset: ?>>
  %inner = memref.subview %outer[1] [2] [1]
      : memref<4xindex, strided<[1], offset: ?>> to memref<2xindex, strided<[1], offset: ?>>
  // CHECK: 2
  call @first(%inner) : (memref<2xindex, strided<[1], offset: ?>>) -> ()

  %c1 = arith.constant 1 : index
  %strided = memref.subview %outer[1] [2] [%c1]
      : memref<4xindex, strided<[1], offset: ?>> to memref<2xindex, strided<[?], offset: ?>>
  %dense = memref.cast %strided
      : memref<2xindex, strided<[?], offset: ?>> to memref<2xindex, strided<[1], offset: ?>>
  // CHECK-NEXT: 2
  call @first(%dense) : (memref<2xindex, strided<[1], offset: ?>>) -> ()

  %none = memref.alloca(%c3) : memref<0x?xindex>
  // CHECK-NEXT: 0
  call @all(%none) : (memref<0x?xindex>) -> ()
  return
}
