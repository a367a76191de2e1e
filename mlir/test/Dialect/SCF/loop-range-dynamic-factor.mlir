// RUN: mlir-opt %s -scf-for-loop-range-folding | FileCheck %s

// CHECK-LABEL: func @positive
//       CHECK:   scf.for
//  CHECK-NEXT:     memref.store
func.func @positive(%m: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %factor = arith.maxsi %n, %c1 : index
  scf.for %i = %c0 to %n step %c1 {
    %j = arith.muli %i, %factor : index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @may_be_zero
//       CHECK:   scf.for
//  CHECK-NEXT:     arith.muli
func.func @may_be_zero(%m: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %factor = arith.maxsi %n, %c0 : index
  scf.for %i = %c0 to %n step %c1 {
    %j = arith.muli %i, %factor : index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}
