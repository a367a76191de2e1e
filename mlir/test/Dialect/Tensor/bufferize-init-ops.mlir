// RUN: mlir-opt %s -split-input-file -canonicalize -cse \
// RUN:   -one-shot-bufferize="bufferize-function-boundaries emit-memref-init-ops" \
// RUN:   -canonicalize | FileCheck %s --implicit-check-not=linalg \
// RUN:   --implicit-check-not=memref.alloc --implicit-check-not=memref.copy
// RUN: mlir-opt %s -split-input-file -eliminate-empty-tensors \
// RUN:   -one-shot-bufferize=bufferize-function-boundaries -canonicalize \
// RUN: | FileCheck %s --check-prefix=DEFAULT \
// RUN:   --implicit-check-not=memref.generate --implicit-check-not=memref.from_elements

// CHECK-LABEL: func @allocates
//       CHECK:   %[[G:.*]] = memref.alloc(%{{.*}}) {{.*}} : memref<2x?xindex>
//  CHECK-NEXT:   memref.generate %[[G]]
//  CHECK-NEXT:   ^bb0(%{{.*}}: index, %[[J:.*]]: index):
//  CHECK-NEXT:     memref.yield %[[J]]
//       CHECK:   %[[E:.*]] = memref.alloc() {{.*}} : memref<2xindex>
//  CHECK-NEXT:   memref.from_elements %{{.*}}, %{{.*}} into %[[E]]
//  CHECK-NEXT:   return %[[G]], %[[E]]
func.func @allocates(%n: index) -> (tensor<2x?xindex>, tensor<2xindex>) {
  %g = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %j : index
  } : tensor<2x?xindex>
  %e = tensor.from_elements %n, %n : tensor<2xindex>
  return %g, %e : tensor<2x?xindex>, tensor<2xindex>
}

// -----

// The body reads another tensor, and the offset is computed after it.
// CHECK-LABEL: func @into_slice
//  CHECK-SAME:   (%[[D:[^:]*]]: memref<8x8xf32
//       CHECK:   %[[ROW:.*]] = memref.subview %[[D]][%{{.*}}, 0] [1, 4] [1, 2]
//  CHECK-NEXT:   memref.generate %[[ROW]]
//       CHECK:   %[[PAIR:.*]] = memref.subview %[[D]][0, 1] [2, 1] [1, 1]
//  CHECK-NEXT:   memref.from_elements %{{.*}} into %[[PAIR]]

// DEFAULT-LABEL: func @into_slice
//       DEFAULT:   memref.alloc
//       DEFAULT:   memref.copy
func.func @into_slice(%d: tensor<8x8xf32>, %s: tensor<4xf32>, %n: index, %x: f32)
    -> tensor<8x8xf32> {
  %e = tensor.from_elements %x, %x : tensor<2xf32>
  %g = tensor.generate {
  ^bb0(%i: index):
    %v = tensor.extract %s[%i] : tensor<4xf32>
    tensor.yield %v : f32
  } : tensor<4xf32>
  %row = arith.muli %n, %n : index
  %0 = tensor.insert_slice %g into %d[%row, 0] [1, 4] [1, 2]
      : tensor<4xf32> into tensor<8x8xf32>
  %1 = tensor.insert_slice %e into %0[0, 1] [2, 1] [1, 1]
      : tensor<2xf32> into tensor<8x8xf32>
  return %1 : tensor<8x8xf32>
}

// -----

// CHECK-LABEL: func @reads_only_a_size
//       CHECK:   %[[VIEW:.*]] = memref.subview
//  CHECK-NEXT:   memref.generate %[[VIEW]]
func.func @reads_only_a_size(%d: tensor<?xindex>) -> tensor<?xindex> {
  %g = tensor.generate {
  ^bb0(%i: index):
    %c0 = arith.constant 0 : index
    %n = tensor.dim %d, %c0 : tensor<?xindex>
    tensor.yield %n : index
  } : tensor<4xindex>
  %r = tensor.insert_slice %g into %d[0] [4] [1]
      : tensor<4xindex> into tensor<?xindex>
  return %r : tensor<?xindex>
}

// CHECK-LABEL: func @into_parallel_slice
//       CHECK:   scf.forall
//       CHECK:     %[[ROW:.*]] = memref.subview
//  CHECK-NEXT:     memref.generate %[[ROW]]
func.func @into_parallel_slice(%d: tensor<8x4xindex>) -> tensor<8x4xindex> {
  %r = scf.forall (%row) in (8) shared_outs(%o = %d) -> tensor<8x4xindex> {
    %g = tensor.generate {
    ^bb0(%i: index):
      tensor.yield %row : index
    } : tensor<4xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %g into %o[%row, 0] [1, 4] [1, 1]
          : tensor<4xindex> into tensor<8x4xindex>
    }
  }
  return %r : tensor<8x4xindex>
}

// -----

// CHECK-LABEL: func @into_restrict_memref
//  CHECK-NEXT:   memref.generate %arg0

// DEFAULT-LABEL: func @asked_for_slice
//   DEFAULT-NOT:   memref.alloc
//       DEFAULT:   %[[VIEW:.*]] = memref.subview %arg0[2] [4] [1]
//  DEFAULT-NEXT:   linalg.map outs(%[[VIEW]]
//   DEFAULT-NOT:   memref.copy
//       DEFAULT:   return
func.func @asked_for_slice(%d: tensor<8xindex>) -> tensor<8xindex> {
  %g = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } {tensor.fill_destination} : tensor<4xindex>
  %r = tensor.insert_slice %g into %d[2] [4] [1] : tensor<4xindex> into tensor<8xindex>
  return %r : tensor<8xindex>
}

// -----

// DEFAULT-LABEL: func @into_restrict_memref
//  DEFAULT-NEXT:   linalg.map outs(%arg0
//   DEFAULT-NOT:   memref.copy
//       DEFAULT:   return
func.func @into_restrict_memref(%d: memref<4xindex>) {
  %g = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<4xindex>
  bufferization.materialize_in_destination %g in restrict writable %d
      : (tensor<4xindex>, memref<4xindex>) -> ()
  return
}

// CHECK-LABEL: func @into_dynamic_memref
//  CHECK-NEXT:   %[[D:.*]] = memref.cast %arg0
//  CHECK-NEXT:   memref.from_elements %{{.*}} into %[[D]] : memref<2xf32, 3>
func.func @into_dynamic_memref(%d: memref<?xf32, 3>, %x: f32) {
  %e = tensor.from_elements %x, %x : tensor<2xf32>
  bufferization.materialize_in_destination %e in writable %d
      : (tensor<2xf32>, memref<?xf32, 3>) -> ()
  return
}

// -----

// CHECK-LABEL: func @reads_destination
//       CHECK:   memref.alloc
//       CHECK:   memref.copy
func.func @reads_destination(%d: tensor<8xf32>) -> tensor<8xf32> {
  %view = tensor.extract_slice %d[1] [4] [1] : tensor<8xf32> to tensor<4xf32>
  %g = tensor.generate {
  ^bb0(%i: index):
    %v = tensor.extract %view[%i] : tensor<4xf32>
    tensor.yield %v : f32
  } : tensor<4xf32>
  %r = tensor.insert_slice %g into %d[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// CHECK-LABEL: func @may_read_memref_destination
//       CHECK:   memref.alloc
//       CHECK:   memref.copy
func.func @may_read_memref_destination(%d: memref<4xf32>, %s: memref<4xf32>) {
  %g = tensor.generate {
  ^bb0(%i: index):
    %v = memref.load %s[%i] : memref<4xf32>
    tensor.yield %v : f32
  } : tensor<4xf32>
  bufferization.materialize_in_destination %g in restrict writable %d
      : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: func @source_changes_meanwhile
//       CHECK:   memref.alloc
//       CHECK:   memref.generate
//       CHECK:   memref.store
//       CHECK:   memref.copy
func.func @source_changes_meanwhile(%d: tensor<8xf32>, %s: tensor<4xf32>,
                                    %n: index, %x: f32)
    -> (tensor<8xf32>, tensor<4xf32>) {
  %g = tensor.generate {
  ^bb0(%i: index):
    %v = tensor.extract %s[%i] : tensor<4xf32>
    tensor.yield %v : f32
  } : tensor<4xf32>
  %changed = tensor.insert %x into %s[%n] : tensor<4xf32>
  %r = tensor.insert_slice %g into %d[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r, %changed : tensor<8xf32>, tensor<4xf32>
}

// CHECK-LABEL: func @used_twice
//       CHECK:   memref.alloc
//       CHECK:   memref.copy
func.func @used_twice(%d: tensor<8xf32>, %x: f32)
    -> (tensor<8xf32>, tensor<2xf32>) {
  %e = tensor.from_elements %x, %x : tensor<2xf32>
  %r = tensor.insert_slice %e into %d[2] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %r, %e : tensor<8xf32>, tensor<2xf32>
}
