// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -ownership-based-buffer-deallocation -promote-buffers-to-stack -bufferization-lower-deallocations | %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %buffer = memref.alloc() : memref<4xi32>
  memref.store %x, %buffer[%c0] : memref<4xi32>
  %value = memref.load %buffer[%c0] : memref<4xi32>
  // CHECK: 9
  vector.print %value : i32
  return
}
