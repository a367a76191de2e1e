// RUN: mlir-opt %s -affine-loop-fusion -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Another block reads what the producer has written.
func.func @main() {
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
  // CHECK: 3
  %last = memref.load %t[%c3] : memref<4xi32>
  vector.print %last : i32
  return
}
