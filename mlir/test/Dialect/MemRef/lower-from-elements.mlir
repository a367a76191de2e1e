// RUN: mlir-opt %s -split-input-file -memref-lower-init-ops | FileCheck %s
// RUN: mlir-opt %s -split-input-file \
// RUN:   -pass-pipeline="builtin.module(func.func(memref-lower-init-ops))" \
// RUN: | FileCheck %s --check-prefix=NESTED

// On a function, the pass cannot add to the module.
// NESTED-NOT: memref.global
// NESTED-NOT: memref.from_elements

// CHECK-LABEL: func @contiguous
//  CHECK-SAME:   (%[[M:.*]]: memref<2x3xf32, 3>, %[[A:.*]]: f32, %[[B:.*]]: f32)
//       CHECK:   %[[FLAT:.*]] = memref.collapse_shape %[[M]]
//       CHECK:   %[[V:.*]] = vector.from_elements %[[A]], %[[B]], %[[B]], %[[A]]
//       CHECK:   vector.store %[[V]], %[[FLAT]][%c0]
//       CHECK:   %[[W:.*]] = arith.constant dense<1.000000e+00> : vector<2xf32>
//       CHECK:   vector.store %[[W]], %[[FLAT]][%c4]
func.func @contiguous(%m: memref<2x3xf32, 3>, %a: f32, %b: f32) {
  %c = arith.constant 1.0 : f32
  memref.from_elements %a, %b, %b, %a, %c, %c into %m : memref<2x3xf32, 3>
  return
}

// CHECK-LABEL: func @rows
//       CHECK:   vector.store %{{.*}}[%c0, %c0] : {{.*}}, vector<2xi8>
//       CHECK:   memref.store %{{.*}}[%c0, %c2]
//       CHECK:   vector.store %{{.*}}[%c1, %c0] : {{.*}}, vector<2xi8>
//       CHECK:   memref.store %{{.*}}[%c1, %c2]
func.func @rows(%m: memref<2x3xi8, strided<[?, 1], offset: ?>>, %a: i8) {
  memref.from_elements %a, %a, %a, %a, %a, %a
      into %m : memref<2x3xi8, strided<[?, 1], offset: ?>>
  return
}

//    CHECK-LABEL: func @plain
//      CHECK-NOT:   vector.store
// CHECK-COUNT-11:   memref.store
//     CHECK-NEXT:   return
func.func @plain(%spaced: memref<2xf32, strided<[2]>>, %x: f32,
                 %tiled: memref<2xf32, affine_map<(d0) -> (d0 mod 2)>>,
                 %bits: memref<2xi1>, %bit: i1, %odd: memref<2xi24>, %o: i24,
                 %pairs: memref<2xcomplex<f32>>, %z: complex<f32>,
                 %scalar: memref<f32>, %empty: memref<0xf32>) {
  memref.from_elements %x, %x into %spaced : memref<2xf32, strided<[2]>>
  memref.from_elements %x, %x
      into %tiled : memref<2xf32, affine_map<(d0) -> (d0 mod 2)>>
  memref.from_elements %bit, %bit into %bits : memref<2xi1>
  memref.from_elements %o, %o into %odd : memref<2xi24>
  memref.from_elements %z, %z into %pairs : memref<2xcomplex<f32>>
  memref.from_elements %x into %scalar : memref<f32>
  memref.from_elements into %empty : memref<0xf32>
  return
}

// Each element is computed next to its store, unless that moves a load.
// CHECK-LABEL: func @sinks
//  CHECK-NEXT:   memref.load
//  CHECK-NEXT:   memref.alloc
//  CHECK-NEXT:   math.exp
//  CHECK-NEXT:   arith.negf
//       CHECK:   vector.store
//  CHECK-NEXT:   math.sin
func.func @sinks(%in: memref<f32>, %x: f32) -> memref<3xf32> {
  %loaded = memref.load %in[] : memref<f32>
  %sin = math.sin %x : f32
  %exp = math.exp %loaded : f32
  %negative = arith.negf %exp : f32
  %m = memref.alloc() : memref<3xf32>
  memref.from_elements %negative, %x, %sin into %m : memref<3xf32>
  return %m : memref<3xf32>
}

// CHECK-LABEL: func @poison
//       CHECK:   vector.from_elements
func.func @poison(%m: memref<2xi32>) {
  %p = ub.poison : i32
  %c = arith.constant 9 : i32
  memref.from_elements %c, %p into %m : memref<2xi32>
  return
}

// -----

// Equal lists share a global, which takes a name that is free.
//       CHECK: memref.global "private" constant @[[$G:__elements_0_[0-9]+]] : memref<64xi32>
//  CHECK-SAME:   dense<[7, {{.*}}, 7, 0, 7, {{.*}}, 7, 8]>
//   CHECK-NOT: memref.global
// CHECK-LABEL: func @__elements_0
//  CHECK-SAME:   (%[[M:.*]]: memref<64xi32>, %[[N:.*]]: memref<64xi32, {{.*}}, %[[X:.*]]: i32)
//  CHECK-NEXT:   %[[C:.*]] = memref.get_global @[[$G]]
//  CHECK-NEXT:   memref.copy %[[C]], %[[M]]
//  CHECK-NEXT:   arith.constant 17 : index
//  CHECK-NEXT:   memref.store %[[X]], %[[M]][%c17]
//  CHECK-NEXT:   %[[C:.*]] = memref.get_global @[[$G]]
//  CHECK-NEXT:   memref.copy %[[C]], %[[N]]
func.func @__elements_0(%m: memref<64xi32>, %n: memref<64xi32, strided<[1], offset: ?>>,
                        %x: i32) {
  %c = arith.constant 7 : i32
  %d = arith.constant 8 : i32
  memref.from_elements
      %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c,
      %x, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c,
      %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c,
      %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %d
      into %m : memref<64xi32>
  memref.from_elements
      %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c,
      %x, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c,
      %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c,
      %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %c, %d
      into %n : memref<64xi32, strided<[1], offset: ?>>
  return
}
