// RUN: mlir-opt %s -memref-lower-init-ops=loops=parallel -verify-diagnostics
// RUN: not mlir-opt %s -memref-lower-init-ops=loops=affine 2>&1 \
// RUN: | FileCheck %s --check-prefix=AFFINE
// RUN: mlir-opt %s -memref-lower-init-ops | FileCheck %s --check-prefix=FOR

// FOR-NOT: memref.generate

func.func private @unknown() -> i32

func.func @races(%m: memref<4xi32>, %maybe_m: memref<4xi32>, %x: i32) {
  %counter = memref.alloca() : memref<i32>
  // expected-error @below {{cannot run in parallel}}
  memref.generate %m {
  ^bb0(%i: index):
    // expected-note @below {{this op changes memory that the elements share}}
    memref.store %x, %counter[] : memref<i32>
    memref.yield %x : i32
  } : memref<4xi32>

  // expected-error @below {{cannot run in parallel}}
  memref.generate %m {
  ^bb0(%i: index):
    // expected-note @below {{this op may read the buffer}}
    %v = memref.load %maybe_m[%i] : memref<4xi32>
    memref.yield %v : i32
  } : memref<4xi32>

  %fresh = memref.alloc() : memref<4xi32>
  // expected-error @below {{cannot run in parallel}}
  memref.generate %fresh {
  ^bb0(%i: index):
    %first = memref.subview %fresh[0] [1] [1] : memref<4xi32> to memref<i32>
    // expected-note @below {{this op may read the buffer}}
    %v = memref.load %first[] : memref<i32>
    memref.yield %v : i32
  } : memref<4xi32>

  // expected-error @below {{cannot run in parallel}}
  memref.generate %m {
  ^bb0(%i: index):
    // expected-note @below {{this op has unknown effects}}
    %v = func.call @unknown() : () -> i32
    memref.yield %v : i32
  } : memref<4xi32>
  return
}

func.func @size_varies(%n: index) {
  scf.for %size = %n to %n step %n {
    %m = memref.alloc(%size) : memref<2x?xindex>
    // AFFINE: :[[@LINE+1]]:5: error: 'memref.generate' op cannot run in affine loops: size #1 of the buffer is not a valid symbol
    memref.generate %m {
    ^bb0(%i: index, %j: index):
      memref.yield %i : index
    } : memref<2x?xindex>
  }
  return
}
