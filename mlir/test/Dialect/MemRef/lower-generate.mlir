// RUN: mlir-opt %s -memref-lower-init-ops | FileCheck %s --check-prefixes=CHECK,FOR
// RUN: mlir-opt %s -memref-lower-init-ops=loops=parallel \
// RUN: | FileCheck %s --check-prefixes=CHECK,PARALLEL
// RUN: mlir-opt %s -memref-lower-init-ops=loops=affine \
// RUN: | FileCheck %s --check-prefixes=CHECK,AFFINE

//   CHECK-LABEL: func @matrix
//    CHECK-SAME:   (%[[M:.*]]: memref
//         CHECK:   %[[ROWS:.*]] = memref.dim %[[M]]
//           FOR:   scf.for %[[I:.*]] = %{{.*}} to %[[ROWS]]
//      FOR-NEXT:     scf.for %[[J:.*]] = %{{.*}} to %c8
//      PARALLEL:   scf.parallel (%[[I:.*]], %[[J:.*]]) = ({{.*}}) to (%[[ROWS]], %c8)
//        AFFINE:   affine.for %[[I:.*]] = #{{.*}} to #{{.*}}(%[[ROWS]])
//   AFFINE-NEXT:     affine.for %[[J:.*]] = 0 to 8
//    CHECK-NEXT:       %[[D:.*]] = arith.subi %[[J]], %[[I]]
//    CHECK-NEXT:       store %[[D]], %[[M]][%[[I]], %[[J]]]
func.func @matrix(%m: memref<?x8xindex, strided<[?, 2]>, 3>) {
  memref.generate %m {
  ^bb0(%i: index, %j: index):
    %distance = arith.subi %j, %i : index
    memref.yield %distance : index
  } : memref<?x8xindex, strided<[?, 2]>, 3>
  return
}

// One element cannot race.
// CHECK-LABEL: func @scalar
//  CHECK-NEXT:   %[[V:.*]] = memref.atomic_rmw
//  CHECK-NEXT:   store %[[V]], %{{.*}}[]
//  CHECK-NEXT:   return
func.func @scalar(%m: memref<i32>, %x: i32) {
  memref.generate %m {
    %v = memref.atomic_rmw addi %x, %m[] : (i32, memref<i32>) -> i32
    memref.yield %v : i32
  } : memref<i32>
  return
}

memref.global constant @table : memref<4xindex> = dense<[3, 1, 4, 1]>

// Scratch memory, constants and older buffers are safe to use in parallel.
// CHECK-LABEL: func @independent
//   CHECK-NOT:   memref.generate
func.func @independent(%in: memref<4xindex>, %out: memref<4xindex>) {
  %table = memref.get_global @table : memref<4xindex>
  %fresh = memref.alloc() : memref<4xindex>
  memref.generate %fresh {
  ^bb0(%i: index):
    %scratch = memref.alloca() : memref<4xindex>
    memref.generate %scratch {
    ^bb0(%j: index):
      %v = memref.load %in[%j] : memref<4xindex>
      memref.yield %v : index
    } : memref<4xindex>
    %w = memref.load %scratch[%i] : memref<4xindex>
    memref.yield %w : index
  } : memref<4xindex>
  memref.generate %out {
  ^bb0(%i: index):
    %j = memref.load %table[%i] : memref<4xindex>
    %v = memref.load %fresh[%j] : memref<4xindex>
    memref.yield %v : index
  } : memref<4xindex>
  return
}

// The index of an affine loop cannot be a symbol, nor can what it is mapped to.
// CHECK-LABEL: func @index_as_symbol
//      AFFINE:   affine.for %[[I:.*]] = 0 to 4
//      AFFINE:     %[[NEXT:.*]] = affine.apply #{{.*}}(%[[I]])
//      AFFINE:     %[[PRODUCT:.*]] = arith.muli %[[I]], %[[NEXT]]
//      AFFINE:     affine.store %[[PRODUCT]]
func.func @index_as_symbol(%buffer: memref<4xindex>) {
  memref.generate %buffer {
  ^bb0(%i: index):
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %product = affine.apply affine_map<()[s0, s1] -> (s0 * s1)>()[%i, %next]
    memref.yield %product : index
  } : memref<4xindex>
  return
}
