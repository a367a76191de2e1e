// RUN: mlir-opt %s -affine-loop-fusion -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -affine-loop-fusion=maximal -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The consumer reads all but the last row that the producer writes.
func.func @part(%in: memref<5x5xi32>, %out: memref<5x5xi32>, %copy: memref<5x5xi32>) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 5 {
      %x = affine.load %in[%i, %j] : memref<5x5xi32>
      affine.store %x, %out[%j, %i] : memref<5x5xi32>
    }
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 5 {
      %x = affine.load %out[%i, %j] : memref<5x5xi32>
      affine.store %x, %copy[%i, %j] : memref<5x5xi32>
    }
  }
  return
}

func.func @diagonal(%in: memref<5x5xi32>, %out: memref<5x5xi32>, %copy: memref<5x5xi32>) {
  affine.for %i = 0 to 5 {
    affine.for %j = 0 to 5 {
      %x = affine.load %in[%i, %j] : memref<5x5xi32>
      affine.store %x, %out[%i, %j] : memref<5x5xi32>
    }
  }
  affine.for %i = 0 to 5 {
    %x = affine.load %out[%i, %i] : memref<5x5xi32>
    affine.store %x, %copy[%i, 0] : memref<5x5xi32>
  }
  return
}

// The consumer reads two elements at a time, and stops short of the last.
func.func @window(%in: memref<5x5xi32>, %out: memref<5x5xi32>, %copy: memref<5x5xi32>) {
  affine.for %i = 0 to 5 {
    %x = affine.load %in[0, %i] : memref<5x5xi32>
    affine.store %x, %out[0, %i] : memref<5x5xi32>
  }
  affine.for %i = 0 to 3 {
    %x = affine.load %out[0, %i] : memref<5x5xi32>
    %y = affine.load %out[0, %i + 1] : memref<5x5xi32>
    %sum = arith.addi %x, %y : i32
    affine.store %sum, %copy[0, %i] : memref<5x5xi32>
  }
  return
}

memref.global @untouched : memref<5x5xi32> = dense<0>
memref.global @in : memref<5x5xi32> = dense<7>
memref.global @out : memref<5x5xi32> = dense<0>

func.func @main() {
  %in = memref.get_global @in : memref<5x5xi32>
  %out = memref.get_global @out : memref<5x5xi32>
  %copy = memref.alloca() : memref<5x5xi32>
  call @part(%in, %out, %copy) : (memref<5x5xi32>, memref<5x5xi32>, memref<5x5xi32>) -> ()
  %last = affine.load %out[4, 0] : memref<5x5xi32>
  // CHECK: 7
  vector.print %last : i32
  call @diagonal(%in, %out, %copy) : (memref<5x5xi32>, memref<5x5xi32>, memref<5x5xi32>) -> ()
  %corner = affine.load %out[0, 4] : memref<5x5xi32>
  // CHECK-NEXT: 7
  vector.print %corner : i32
  %other = memref.get_global @untouched : memref<5x5xi32>
  call @window(%in, %other, %copy) : (memref<5x5xi32>, memref<5x5xi32>, memref<5x5xi32>) -> ()
  %end = affine.load %other[0, 4] : memref<5x5xi32>
  // CHECK-NEXT: 7
  vector.print %end : i32
  return
}
