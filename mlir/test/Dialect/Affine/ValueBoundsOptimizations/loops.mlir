// RUN: mlir-opt %s -split-input-file -value-bounds-optimizations -canonicalize \
// RUN:   | FileCheck %s

// CHECK-LABEL: func @once
//       CHECK:   scf.for
//   CHECK-NOT:   scf.for
//       CHECK:     memref.load
//  CHECK-NEXT:     arith.addf
//  CHECK-NEXT:     scf.yield
func.func @once(%m: memref<?xf32>, %n: index, %f: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %c0 to %n step %c8 iter_args(%a = %f) -> f32 {
    %size = affine.min affine_map<(i)[n] -> (8, n - i)>(%i)[%n]
    %s = scf.for %j = %c0 to %size step %c8 iter_args(%b = %a) -> f32 {
      %x = memref.load %m[%j] : memref<?xf32>
      %sum = arith.addf %b, %x : f32
      scf.yield %sum : f32
    }
    scf.yield %s : f32
  }
  return %r : f32
}

// -----

// CHECK-LABEL: func @never
//  CHECK-SAME:   %[[F:[a-z0-9]*]]: f32
//  CHECK-NEXT:   return %[[F]]
func.func @never(%m: memref<?xf32>, %n: index, %x: index, %f: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %end = arith.minsi %n, %x : index
  %r = scf.for %i = %n to %end step %c1 iter_args(%a = %f) -> f32 {
    %y = memref.load %m[%i] : memref<?xf32>
    scf.yield %y : f32
  }
  affine.for %i = %n to %end {
    affine.store %f, %m[%i] : memref<?xf32>
  }
  scf.forall (%i, %j) = (0, %n) to (8, %end) step (1, 1) {
    memref.store %f, %m[%j] : memref<?xf32>
  }
  scf.parallel (%i) = (%n) to (%end) step (%c1) {
    memref.store %f, %m[%i] : memref<?xf32>
  }
  return %r : f32
}

// -----

// CHECK-LABEL: func @affine_once
//   CHECK-NOT:   affine.for
//       CHECK:   affine.store %{{.*}}, %{{.*}}[1]
func.func @affine_once(%m: memref<?xf32>, %x: index, %f: f32) {
  %c3 = arith.constant 3 : index
  %low = arith.andi %x, %c3 : index
  affine.for %i = 1 to affine_map<()[s] -> (s + 2)>()[%low] step 4 {
    affine.store %f, %m[%i] : memref<?xf32>
  }
  return
}

// -----

// CHECK-LABEL: func @at_most_once
//       CHECK:   scf.for
//       CHECK:   scf.for
func.func @at_most_once(%m: memref<?xf32>, %x: index, %f: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %small = arith.minsi %x, %c8 : index
  scf.for %i = %c0 to %small step %c8 {
    memref.store %f, %m[%i] : memref<?xf32>
  }
  // This does not run if the sum wraps.
  %next = index.add %x, %c1
  scf.for %i = %x to %next step %c1 {
    memref.store %f, %m[%i] : memref<?xf32>
  }
  return
}
