// RUN: mlir-opt %s -split-input-file -value-bounds-optimizations \
// RUN:   -buffer-loop-hoisting -promote-buffers-to-stack | FileCheck %s
// RUN: mlir-opt %s -split-input-file \
// RUN:   -value-bounds-optimizations=max-alloc-size-in-bytes=383 \
// RUN:   | FileCheck %s --check-prefix=SMALL

// CHECK-LABEL: func @scratch
//       CHECK:   %[[ALL:.*]] = memref.alloca() {alignment = 64 : i64} : memref<96xf32>
//       CHECK:   scf.for
//       CHECK:     %[[SIZE:.*]] = affine.min
//       CHECK:     %[[ROW:.*]] = arith.muli %[[SIZE]], %{{.*}}
//       CHECK:     memref.reinterpret_cast %[[ALL]] to offset: [0],
//  CHECK-SAME:       sizes: [2, %[[SIZE]], 3], strides: [%[[ROW]], 3, 1]
// SMALL-LABEL: func @scratch
//       SMALL:   memref.alloc(%
func.func @scratch(%n: index, %f: f32) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  scf.for %i = %c0 to %n step %c16 {
    %size = affine.min affine_map<(i)[n] -> (16, n - i)>(%i)[%n]
    %tile = memref.alloc(%size) {alignment = 64} : memref<2x?x3xf32>
    linalg.fill ins(%f : f32) outs(%tile : memref<2x?x3xf32>)
  }
  return
}

// -----

// CHECK-LABEL: func @left_alone
// CHECK-COUNT-4: memref.alloc(%
func.func @left_alone(%n: index, %f: f32) -> memref<?xf32> {
  %c16 = arith.constant 16 : index
  %size = arith.minsi %n, %c16 : index
  %unbounded = memref.alloc(%n) : memref<?xf32>
  linalg.fill ins(%f : f32) outs(%unbounded : memref<?xf32>)
  %freed = memref.alloc(%size) : memref<?xf32>
  memref.dealloc %freed : memref<?xf32>
  %passed = memref.alloc(%size) : memref<?xf32>
  %view = memref.cast %passed : memref<?xf32> to memref<*xf32>
  func.call @keep(%view) : (memref<*xf32>) -> ()
  %returned = memref.alloc(%size) : memref<?xf32>
  return %returned : memref<?xf32>
}
func.func private @keep(memref<*xf32>)

// -----

// CHECK-LABEL: func @size_as_symbol
//       CHECK:   memref.alloc(%
func.func @size_as_symbol(%n: index, %f: f32) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %size = arith.minsi %n, %c16 : index
  affine.for %i = 0 to 4 {
    %tile = memref.alloc(%size) : memref<?xf32>
    %end = memref.dim %tile, %c0 : memref<?xf32>
    affine.for %j = 0 to %end {
      affine.store %f, %tile[%j] : memref<?xf32>
    }
  }
  return
}
