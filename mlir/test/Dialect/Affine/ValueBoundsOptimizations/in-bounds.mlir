// RUN: mlir-opt %s -split-input-file -value-bounds-optimizations -canonicalize \
// RUN:   | FileCheck %s

// CHECK-LABEL: func @transposed
//       CHECK:   vector.transfer_read {{.*}} {in_bounds = [false, true], permutation_map
//       CHECK:   vector.transfer_write {{.*}} {in_bounds = [false, true]}
func.func @transposed(%m: memref<?x?xf32>, %out: memref<?x4xf32>, %f: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %rows = memref.dim %m, %c0 : memref<?x?xf32>
  %last = arith.subi %rows, %c3 : index
  scf.for %i = %c0 to %last step %c1 {
    %v = vector.transfer_read %m[%i, %i], %f {permutation_map = affine_map<(i, j) -> (j, i)>}
        : memref<?x?xf32>, vector<2x4xf32>
    vector.transfer_write %v, %out[%i, %c0] : vector<2x4xf32>, memref<?x4xf32>
  }
  return
}

// -----

// CHECK-LABEL: func @while
//       CHECK:   vector.transfer_write {{.*}} {in_bounds = [true]}
func.func @while(%m: memref<?xf32>, %v: vector<8xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %n = memref.dim %m, %c0 : memref<?xf32>
  %r = scf.while (%i = %c0) : (index) -> index {
    %left = arith.subi %n, %c8 : index
    %whole = arith.cmpi sle, %i, %left : index
    scf.condition(%whole) %i : index
  } do {
  ^bb0(%j: index):
    vector.transfer_write %v, %m[%j] : vector<8xf32>, memref<?xf32>
    %next = arith.addi %j, %c8 : index
    scf.yield %next : index
  }
  return
}

// -----

// CHECK-LABEL: func @maybe_outside
//   CHECK-NOT:   in_bounds
func.func @maybe_outside(%m: memref<?xf32>, %x: index, %v: vector<8xf32>, %w: vector<[8]xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %n = memref.dim %m, %c0 : memref<?xf32>
  %long = arith.cmpi sge, %n, %c8 : index
  cf.assert %long, "short"
  vector.transfer_write %v, %m[%c1] : vector<8xf32>, memref<?xf32>
  vector.transfer_write %w, %m[%c0] : vector<[8]xf32>, memref<?xf32>
  %before = arith.minsi %x, %c0 : index
  vector.transfer_write %v, %m[%before] : vector<8xf32>, memref<?xf32>
  return
}

// -----

// The first read may be hoisted past the assertion, and the second cannot.
// CHECK-LABEL: func @invariant_read
//       CHECK:   vector.transfer_read %{{[^{]*}} : tensor
//       CHECK:   vector.transfer_read {{.*}} {in_bounds = [true]} : memref
func.func @invariant_read(%t: tensor<8xf32>, %m: memref<8xf32>, %k: index, %n: index, %f: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %inside = arith.cmpi ule, %k, %c4 : index
    cf.assert %inside, "outside"
    %v = vector.transfer_read %t[%k], %f : tensor<8xf32>, vector<4xf32>
    %w = vector.transfer_read %m[%k], %f : memref<8xf32>, vector<4xf32>
    vector.print %v : vector<4xf32>
    vector.print %w : vector<4xf32>
  }
  return
}
