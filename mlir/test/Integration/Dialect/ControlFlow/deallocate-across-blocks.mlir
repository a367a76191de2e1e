// RUN: mlir-opt %s -ownership-based-buffer-deallocation \
// RUN:   -canonicalize -bufferization-lower-deallocations \
// RUN:   -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

// The scf.if is rebuilt with an ownership result while its buffer is live in
// the next block.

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

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %other = memref.alloca() : memref<i32>
  memref.store %one, %other[] : memref<i32>
  // CHECK: 2
  %a = call @choose(%true, %other, %two) : (i1, memref<i32>, i32) -> i32
  vector.print %a : i32
  // CHECK-NEXT: 1
  %b = call @choose(%false, %other, %two) : (i1, memref<i32>, i32) -> i32
  vector.print %b : i32
  return
}
