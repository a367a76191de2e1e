// RUN: mlir-opt %s | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -emit-bytecode | mlir-opt | FileCheck %s

// CHECK-LABEL: func @generate
func.func @generate(%m: memref<?x8xindex, strided<[?, 2], offset: ?>, 3>,
                    %scalar: memref<complex<f32>>, %z: complex<f32>) {
  // CHECK-NEXT: memref.generate %{{.*}} {
  // CHECK-NEXT: ^bb0(%[[I:.*]]: index, %[[J:.*]]: index):
  // CHECK-NEXT:   %[[D:.*]] = arith.subi %[[J]], %[[I]]
  // CHECK-NEXT:   memref.yield %[[D]] : index
  // CHECK-NEXT: } {my.tag} : memref<?x8xindex, strided<[?, 2], offset: ?>, 3>
  memref.generate %m {
  ^bb0(%row: index, %column: index):
    %distance = arith.subi %column, %row : index
    memref.yield %distance : index
  } {my.tag} : memref<?x8xindex, strided<[?, 2], offset: ?>, 3>
  // CHECK-NEXT: memref.generate %{{.*}} {
  // CHECK-NEXT:   memref.yield %{{.*}} : complex<f32>
  memref.generate %scalar {
    memref.yield %z : complex<f32>
  } : memref<complex<f32>>
  return
}

// CHECK-LABEL: func @from_elements
//  CHECK-SAME:   (%[[A:.*]]: f32, %[[B:.*]]: f32, %[[M:.*]]: memref<2x1xf32, 1>,
func.func @from_elements(%a: f32, %b: f32, %m: memref<2x1xf32, 1>,
                         %empty: memref<0x3xf32>, %scalar: memref<f32>,
                         %nested: memref<1xmemref<f32>>) {
  // CHECK-NEXT: memref.from_elements %[[A]], %[[B]] into %[[M]] {my.tag} : memref<2x1xf32, 1>
  memref.from_elements %a, %b into %m {my.tag} : memref<2x1xf32, 1>
  // CHECK-NEXT: memref.from_elements into %{{.*}} : memref<0x3xf32>
  memref.from_elements into %empty : memref<0x3xf32>
  // CHECK-NEXT: memref.from_elements %[[A]] into %[[S:.*]] : memref<f32>
  memref.from_elements %a into %scalar : memref<f32>
  // CHECK-NEXT: memref.from_elements %[[S]] into %{{.*}} : memref<1xmemref<f32>>
  memref.from_elements %scalar into %nested : memref<1xmemref<f32>>
  return
}
