// RUN: mlir-opt %s -affine-loop-fusion -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Another block reads what the producer has written.
func.func @read() {
  %c3 = arith.constant 3 : index
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  %last = memref.load %t[%c3] : memref<4xi32>
  vector.print %last : i32
  return
}

// It does so after overwriting only a part.
func.func @affine_read() {
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  %nine = arith.constant 9 : i32
  affine.for %i = 0 to 2 {
    affine.store %nine, %t[%i] : memref<4xi32>
  }
  %last = affine.load %t[2] : memref<4xi32>
  vector.print %last : i32
  return
}

func.func @main() {
  // CHECK: 3
  call @read() : () -> ()
  // CHECK-NEXT: 2
  call @affine_read() : () -> ()
  return
}
