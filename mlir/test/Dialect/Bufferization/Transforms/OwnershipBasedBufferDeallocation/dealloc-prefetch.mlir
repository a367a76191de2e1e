// RUN: mlir-opt %s -buffer-deallocation-pipeline | FileCheck %s

// CHECK-LABEL: func @prefetch
//       CHECK:   %[[BUFFER:.*]] = memref.alloc
//  CHECK-NEXT:   memref.prefetch %[[BUFFER]]
//  CHECK-NEXT:   memref.dealloc %[[BUFFER]]
func.func @prefetch(%i: index) {
  %0 = memref.alloc() : memref<64xf32>
  memref.prefetch %0[%i], read, locality<3>, data : memref<64xf32>
  return
}
