// RUN: mlir-opt %s -canonicalize | FileCheck %s
// RUN: mlir-opt %s -canonicalize -affine-expand-index-ops -lower-affine \
// RUN: | FileCheck %s --check-prefix=LOWERED

// LOWERED-NOT: affine.

// CHECK-LABEL: func @zero
// CHECK:         %[[ZERO:.*]] = arith.constant 0 : index
// CHECK:         affine.delinearize_index %{{.*}} into (4, %[[ZERO]])
func.func @zero(%n: index, %m: memref<?x?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %k = %c0 to %n step %c1 {
    %i, %j = affine.delinearize_index %k into (4, %c0) : index, index
    memref.store %k, %m[%i, %j] : memref<?x?xindex>
  }
  return
}

// CHECK-LABEL: func @negative
// CHECK:         %[[SIZE:.*]] = arith.constant -3 : index
// CHECK:         affine.delinearize_index %{{.*}} into (%[[SIZE]], 4)
func.func @negative(%n: index, %m: memref<?x?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.constant -3 : index
  scf.for %k = %c0 to %n step %c1 {
    %i, %j = affine.delinearize_index %k into (%size, 4) : index, index
    memref.store %k, %m[%i, %j] : memref<?x?xindex>
  }
  return
}
