// RUN: mlir-opt %s -affine-data-copy-generate="generate-dma=false fast-mem-space=1" \
// RUN: | FileCheck %s

// CHECK-LABEL: func @sum
//  CHECK-SAME:   (%[[SUM:.*]]: memref<i32>,
//       CHECK:   %[[FAST:.*]] = memref.alloc() : memref<i32, 1>
//  CHECK-NEXT:   %[[IN:.*]] = affine.load %[[SUM]][]
//  CHECK-NEXT:   affine.store %[[IN]], %[[FAST]][]
//       CHECK:   affine.for
//       CHECK:     arith.addi
//  CHECK-NEXT:     affine.store %{{.*}}, %[[FAST]][]
//       CHECK:   %[[OUT:.*]] = affine.load %[[FAST]][]
//  CHECK-NEXT:   affine.store %[[OUT]], %[[SUM]][]
func.func @sum(%sum: memref<i32>, %terms: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %old = affine.load %sum[] : memref<i32>
    %term = affine.load %terms[%i] : memref<8xi32>
    %new = arith.addi %old, %term : i32
    affine.store %new, %sum[] : memref<i32>
  }
  return
}
