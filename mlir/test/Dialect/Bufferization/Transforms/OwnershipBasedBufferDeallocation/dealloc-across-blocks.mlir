// RUN: mlir-opt %s -ownership-based-buffer-deallocation \
// RUN: | FileCheck %s --implicit-check-not=conversion_cast

// The scf.if is rebuilt with an ownership result while its buffer is live in
// the next block.

// CHECK-LABEL: func @choose
//       CHECK:   %[[IF:.*]]:2 = scf.if
//       CHECK:   bufferization.dealloc ({{.*}}) retain (%[[IF]]#0 :
//       CHECK: ^bb1
//       CHECK:   memref.load %[[IF]]#0
//       CHECK:   extract_strided_metadata %[[IF]]#0
//  CHECK-NEXT:   bufferization.dealloc
func.func @choose(%c: i1, %other: memref<i32>, %v: i32) -> i32 {
  %m = scf.if %c -> memref<i32> {
    %new = memref.alloc() : memref<i32>
    memref.store %v, %new[] : memref<i32>
    scf.yield %new : memref<i32>
  } else {
    scf.yield %other : memref<i32>
  }
  cf.br ^use
^use:
  %x = memref.load %m[] : memref<i32>
  return %x : i32
}

// Liveness holds results of every type.

// CHECK-LABEL: func @scalar
//       CHECK:   %[[FOR:.*]] = scf.for
//       CHECK: ^bb2
//       CHECK:   return %[[FOR]]
func.func @scalar(%n: index) -> index {
  %last = scf.for %i = %n to %n step %n iter_args(%x = %n) -> index {
    scf.yield %i : index
  }
  cf.br ^allocate
^allocate:
  %m = memref.alloc() : memref<i32>
  cf.br ^use
^use:
  return %last : index
}
