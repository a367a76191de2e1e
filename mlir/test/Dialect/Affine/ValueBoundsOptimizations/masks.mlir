// RUN: mlir-opt %s -split-input-file -value-bounds-optimizations -canonicalize \
// RUN:   | FileCheck %s
// RUN: mlir-opt %s -split-input-file -value-bounds-optimizations -expand-realloc \
// RUN:   | FileCheck %s --check-prefix=CONVERTED

// CHECK-LABEL: func @full
//   CHECK-NOT:   mask
//       CHECK:   vector.reduction
func.func @full(%v: vector<8xf32>, %x: index) -> f32 {
  %c8 = arith.constant 8 : index
  %n = arith.maxsi %x, %c8 : index
  %mask = vector.create_mask %n : vector<8xi1>
  %r = vector.mask %mask { vector.reduction <add>, %v : vector<8xf32> into f32 } : vector<8xi1> -> f32
  return %r : f32
}

// -----

// CHECK-LABEL: func @maybe_not_full
//       CHECK:   vector.create_mask %{{.*}} : vector<9xi1>
//       CHECK:   vector.create_mask %{{.*}} : vector<[8]xi1>
func.func @maybe_not_full(%x: index) -> (vector<9xi1>, vector<[8]xi1>) {
  %c8 = arith.constant 8 : index
  %n = arith.maxsi %x, %c8 : index
  %longer = vector.create_mask %n : vector<9xi1>
  %scalable = vector.create_mask %n : vector<[8]xi1>
  return %longer, %scalable : vector<9xi1>, vector<[8]xi1>
}

// -----

// CHECK-LABEL: func @empty
//  CHECK-SAME:   (%[[T:[a-z0-9]*]]: tensor
//   CHECK-NOT:   vector.transfer
//       CHECK:   %[[V:.*]] = vector.{{broadcast|splat}}
//   CHECK-NOT:   vector.transfer
//       CHECK:   return %[[V]], %[[T]]
func.func @empty(%t: tensor<?xf32>, %m: memref<?xf32>, %x: index, %f: f32)
    -> (vector<8xf32>, tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %n = arith.minsi %x, %c0 : index
  %mask = vector.create_mask %n : vector<8xi1>
  %v = vector.transfer_read %m[%c0], %f, %mask : memref<?xf32>, vector<8xf32>
  vector.transfer_write %v, %m[%c8], %mask : vector<8xf32>, memref<?xf32>
  %u = vector.mask %mask { vector.transfer_write %v, %t[%c0] : vector<8xf32>, tensor<?xf32> }
      : vector<8xi1> -> tensor<?xf32>
  return %v, %u : vector<8xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: func @full_behind_guard
//       CHECK:   %[[MASK:.*]] = vector.create_mask
//       CHECK:   vector.transfer_write %{{.*}}] : vector
//       CHECK:   else
//       CHECK:   vector.transfer_write %{{.*}}], %[[MASK]]
func.func @full_behind_guard(%m: memref<?xf32>, %v: vector<8xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %mask = vector.create_mask %n : vector<8xi1>
  %whole = arith.cmpi sge, %n, %c8 : index
  scf.if %whole {
    vector.transfer_write %v, %m[%c0], %mask : vector<8xf32>, memref<?xf32>
  } else {
    vector.transfer_write %v, %m[%c0], %mask : vector<8xf32>, memref<?xf32>
  }
  return
}

// -----

// A dialect conversion can follow at once.

// CONVERTED-LABEL: func @full_without_result
//   CONVERTED-NOT:   vector.mask
//       CONVERTED:   vector.transfer_write
func.func @full_without_result(%m: memref<?xf32>, %v: vector<8xf32>, %x: index) {
  %c8 = arith.constant 8 : index
  %n = arith.maxsi %x, %c8 : index
  %mask = vector.create_mask %n : vector<8xi1>
  vector.mask %mask { vector.transfer_write %v, %m[%x] : vector<8xf32>, memref<?xf32> } : vector<8xi1>
  return
}
