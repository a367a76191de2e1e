// RUN: mlir-opt %s -canonicalize=test-convergence | FileCheck %s
// RUN: mlir-opt %s -inline | FileCheck %s --check-prefix=INLINE

// CHECK-LABEL: func @casts
//  CHECK-SAME:   (%[[M:.*]]: memref<2xindex>,
//  CHECK-NEXT:   memref.generate %[[M]]
//       CHECK:   memref.from_elements %{{.*}} into %[[M]]
func.func @casts(%m: memref<2xindex>, %x: index) {
  %dynamic = memref.cast %m : memref<2xindex> to memref<?xindex>
  memref.generate %dynamic {
  ^bb0(%i: index):
    memref.yield %i : index
  } : memref<?xindex>
  %strided = memref.cast %m : memref<2xindex> to memref<2xindex, strided<[?]>>
  memref.from_elements %x, %x into %strided : memref<2xindex, strided<[?]>>
  return
}

// CHECK-LABEL: func @cast_that_adds_a_size
//  CHECK-NEXT:   %[[M:.*]] = memref.cast
//  CHECK-NEXT:   memref.from_elements %{{.*}} into %[[M]]
func.func @cast_that_adds_a_size(%m: memref<?xf32>, %x: f32) {
  %static = memref.cast %m : memref<?xf32> to memref<2xf32>
  memref.from_elements %x, %x into %static : memref<2xf32>
  return
}

// CHECK-LABEL: func @empty
//  CHECK-NEXT:   return
func.func @empty(%m: memref<?x0xindex>, %n: memref<0xf32>) {
  memref.generate %m {
  ^bb0(%i: index, %j: index):
    vector.print %i : index
    memref.yield %i : index
  } : memref<?x0xindex>
  memref.from_elements into %n : memref<0xf32>
  return
}

// CHECK-LABEL: func @one_element
//  CHECK-NEXT:   %[[C0:.*]] = arith.constant 0
//  CHECK-NEXT:   memref.store %[[C0]], %{{.*}}[%[[C0]], %[[C0]]]
//  CHECK-NEXT:   memref.store %{{.*}}[] : memref<f32>
//  CHECK-NEXT:   return
func.func @one_element(%m: memref<1x1xindex>, %n: memref<f32>, %x: f32) {
  memref.generate %m {
  ^bb0(%i: index, %j: index):
    memref.yield %j : index
  } : memref<1x1xindex>
  memref.from_elements %x into %n : memref<f32>
  return
}

// CHECK-LABEL: func @never_read
//  CHECK-NEXT:   return
func.func @never_read(%x: index) {
  %m = memref.alloc() : memref<2xindex>
  memref.generate %m {
  ^bb0(%i: index):
    memref.yield %i : index
  } : memref<2xindex>
  memref.from_elements %x, %x into %m : memref<2xindex>
  memref.dealloc %m : memref<2xindex>
  return
}

// CHECK-LABEL: func @never_read_but_prints
//       CHECK:   memref.generate
func.func @never_read_but_prints() {
  %m = memref.alloc() : memref<2xindex>
  memref.generate %m {
  ^bb0(%i: index):
    vector.print %i : index
    memref.yield %i : index
  } : memref<2xindex>
  return
}

// CHECK-LABEL: func @escapes_as_an_element
//       CHECK:   memref.from_elements {{.*}} : memref<2xf32>
func.func @escapes_as_an_element(%x: f32, %out: memref<2xmemref<2xf32>>) {
  %m = memref.alloc() : memref<2xf32>
  memref.from_elements %x, %x into %m : memref<2xf32>
  memref.from_elements %m, %m into %out : memref<2xmemref<2xf32>>
  return
}

// INLINE-LABEL: func @caller
//  INLINE-NEXT:   memref.generate
//       INLINE:   memref.from_elements
//  INLINE-NEXT:   memref.generate
//  INLINE-NEXT:   ^bb0
//  INLINE-NEXT:     arith.muli
func.func @caller(%m: memref<2xindex>, %x: index) {
  call @casts(%m, %x) : (memref<2xindex>, index) -> ()
  memref.generate %m {
  ^bb0(%i: index):
    %square = func.call @square(%i) : (index) -> index
    memref.yield %square : index
  } : memref<2xindex>
  return
}

func.func @square(%x: index) -> index {
  %square = arith.muli %x, %x : index
  return %square : index
}
