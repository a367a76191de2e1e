// RUN: mlir-opt %s -memref-prefetch-rows="min-table-bytes=4096 distance=8" -canonicalize | FileCheck %s --implicit-check-not=memref.prefetch

// A second run adds nothing, and deallocation may follow.
// RUN: mlir-opt %s -memref-prefetch-rows="min-table-bytes=4096 distance=8" \
// RUN:   -memref-prefetch-rows="min-table-bytes=4096 distance=8" \
// RUN:   -ownership-based-buffer-deallocation -canonicalize \
// RUN: | FileCheck %s --implicit-check-not=memref.prefetch

// CHECK-LABEL: func @gather
//  CHECK-SAME:   (%[[TABLE:[^:]*]]: {{[^%]*}}%[[IDS:[^:]*]]:
//       CHECK:   scf.for %[[I:.*]] = %c0 to %c100
//       CHECK:     %[[AHEAD:.*]] = arith.addi %[[I]], %c8
//       CHECK:     %[[AT:.*]] = arith.minui %[[AHEAD]], %c99
//       CHECK:     %[[ID:.*]] = memref.load %[[IDS]][%[[AT]]]
//       CHECK:     %[[LATER:.*]] = arith.index_cast %[[ID]]
//       CHECK:     %[[ROW:.*]] = arith.minui %[[LATER]], %c31
//       CHECK:     scf.for %{{.*}} = %c0 to %c32 step %c16
//       CHECK:       memref.prefetch %[[TABLE]][%[[ROW]], %{{.*}}], read
//       CHECK:     memref.prefetch %[[TABLE]][%[[ROW]], %c31], read
//       CHECK:     memref.copy
func.func @gather(%table: memref<32x32xf32>, %ids: memref<100xi32>, %out: memref<32xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  scf.for %i = %c0 to %c100 step %c1 {
    %id = memref.load %ids[%i] : memref<100xi32>
    %k = arith.index_cast %id : i32 to index
    %row = memref.subview %table[%k, 0] [1, 32] [1, 1] : memref<32x32xf32> to memref<32xf32, strided<[1], offset: ?>>
    memref.copy %row, %out : memref<32xf32, strided<[1], offset: ?>> to memref<32xf32>
  }
  return
}

// CHECK-LABEL: func @dynamic_scatter
//       CHECK:   arith.addi %{{.*}}, %c16
//       CHECK:   %[[LARGE:.*]] = arith.cmpi uge, %{{.*}}, %c1024
//       CHECK:   scf.if %[[LARGE]]
//       CHECK:     memref.prefetch {{.*}}, write
//       CHECK:     memref.prefetch {{.*}}, write
func.func @dynamic_scatter(%table: memref<?x?xf32>, %ids: memref<?xindex>, %new: memref<?xf32>, %n: index, %c: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %n step %c2 {
    %k = memref.load %ids[%i] : memref<?xindex>
    %row = memref.subview %table[%k, 0] [1, %c] [1, 1] : memref<?x?xf32> to memref<?xf32, strided<[1], offset: ?>>
    memref.copy %new, %row : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
  }
  return
}

// CHECK-LABEL: func @left_alone
func.func @left_alone(%small: memref<31x32xf32>, %table: memref<32x32xf32>, %shared: memref<32x32xf32, 3>,
    %ids: memref<100xindex>, %few: memref<8xindex>, %out: memref<32xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %k = memref.load %ids[%i] : memref<100xindex>
    %0 = memref.subview %small[%k, 0] [1, 32] [1, 1] : memref<31x32xf32> to memref<32xf32, strided<[1], offset: ?>>
    memref.copy %0, %out : memref<32xf32, strided<[1], offset: ?>> to memref<32xf32>
    %1 = memref.subview %shared[%k, 0] [1, 32] [1, 1] : memref<32x32xf32, 3> to memref<32xf32, strided<[1], offset: ?>, 3>
    memref.copy %1, %out : memref<32xf32, strided<[1], offset: ?>, 3> to memref<32xf32>
    %2 = memref.subview %table[%i, 0] [1, 32] [1, 1] : memref<32x32xf32> to memref<32xf32, strided<[1], offset: ?>>
    memref.copy %2, %out : memref<32xf32, strided<[1], offset: ?>> to memref<32xf32>
    %one_of_few = memref.load %few[%i] : memref<8xindex>
    %3 = memref.subview %table[%one_of_few, 0] [1, 32] [1, 1] : memref<32x32xf32> to memref<32xf32, strided<[1], offset: ?>>
    memref.copy %3, %out : memref<32xf32, strided<[1], offset: ?>> to memref<32xf32>
    %chased = memref.load %ids[%k] : memref<100xindex>
    %4 = memref.subview %table[%chased, 0] [1, 32] [1, 1] : memref<32x32xf32> to memref<32xf32, strided<[1], offset: ?>>
    memref.copy %4, %out : memref<32xf32, strided<[1], offset: ?>> to memref<32xf32>
  }
  return
}
