// RUN: mlir-opt %s -test-vector-transferop-opt | FileCheck %s

// The second write may cover what is read, so the first is not forwarded.

// CHECK-LABEL: func @scalable
//       CHECK:   %[[READ:.*]] = vector.transfer_read
//       CHECK:   return %[[READ]]
func.func @scalable(%m: memref<?xf32>, %i: index, %v: vector<[4]xf32>, %w: vector<[4]xf32>, %f: f32)
    -> vector<[4]xf32> {
  %c4 = arith.constant 4 : index
  %j = arith.addi %i, %c4 : index
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<[4]xf32>, memref<?xf32>
  vector.transfer_write %w, %m[%j] {in_bounds = [true]} : vector<[4]xf32>, memref<?xf32>
  %r = vector.transfer_read %m[%i], %f {in_bounds = [true]} : memref<?xf32>, vector<[4]xf32>
  return %r : vector<[4]xf32>
}

#column = affine_map<(d0, d1) -> (d0)>

// CHECK-LABEL: func @transposed
//       CHECK:   %[[READ:.*]] = vector.transfer_read
//       CHECK:   return %[[READ]]
func.func @transposed(%m: memref<?x?xf32>, %i: index, %v: vector<4xf32>, %w: vector<4xf32>, %f: f32)
    -> vector<4xf32> {
  %c1 = arith.constant 1 : index
  %j = arith.addi %i, %c1 : index
  vector.transfer_write %v, %m[%i, %c1] {in_bounds = [true], permutation_map = #column} : vector<4xf32>, memref<?x?xf32>
  vector.transfer_write %w, %m[%j, %c1] {in_bounds = [true], permutation_map = #column} : vector<4xf32>, memref<?x?xf32>
  %r = vector.transfer_read %m[%i, %c1], %f {in_bounds = [true], permutation_map = #column} : memref<?x?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
