// DEFINE: %{rewrite} = -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<8xi32>
  %view = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1]
      : memref<8xi32> to memref<?xi32>
  %size = memref.dim %view, %c0 : memref<?xi32>
  // CHECK: 4
  vector.print %size : index
  return
}
