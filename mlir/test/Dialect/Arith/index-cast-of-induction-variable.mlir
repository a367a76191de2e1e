// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @fits
//   CHECK-NOT:   arith.index_cast
func.func @fits(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to 127 {
    %byte = arith.index_cast %i : index to i8
    %j = arith.index_cast %byte : i8 to index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @fits_unsigned
//   CHECK-NOT:   arith.index_castui
func.func @fits_unsigned(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to 127 {
    %byte = arith.index_castui %i : index to i8
    %j = arith.index_castui %byte : i8 to index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @too_large
// CHECK-COUNT-2:   arith.index_cast
func.func @too_large(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to 129 {
    %byte = arith.index_cast %i : index to i8
    %j = arith.index_cast %byte : i8 to index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @negative
// CHECK-COUNT-2:   arith.index_castui
func.func @negative(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = -1 to 8 {
    %byte = arith.index_castui %i : index to i8
    %j = arith.index_castui %byte : i8 to index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @dynamic
// CHECK-COUNT-2:   arith.index_cast
func.func @dynamic(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to %n {
    %byte = arith.index_cast %i : index to i8
    %j = arith.index_cast %byte : i8 to index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}
