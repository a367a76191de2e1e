// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -buffer-deallocation-pipeline | %{run}

func.func @main() {
  %x = arith.constant 9 : i32
  %first = memref.alloc() : memref<i32>
  memref.store %x, %first[] : memref<i32>
  %last = affine.for %i = 0 to 3 iter_args(%old = %first) -> memref<i32> {
    %value = memref.load %old[] : memref<i32>
    %twice = arith.addi %value, %value : i32
    %new = memref.alloc() : memref<i32>
    memref.store %twice, %new[] : memref<i32>
    affine.yield %new : memref<i32>
  }
  %result = memref.load %last[] : memref<i32>
  // CHECK: 72
  vector.print %result : i32
  return
}
