// DEFINE: %{rewrite} = -fold-memref-alias-ops
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %m = memref.alloca() : memref<6xindex>
  scf.for %i = %c0 to %c6 step %c2 {
    %tile = memref.subview %m[%i] [2] [1]
        : memref<6xindex> to memref<2xindex, strided<[1], offset: ?>>
    affine.store %i, %tile[0] : memref<2xindex, strided<[1], offset: ?>>
    %x = affine.load %tile[0] : memref<2xindex, strided<[1], offset: ?>>
    affine.store %x, %tile[1] : memref<2xindex, strided<[1], offset: ?>>
  }
  // CHECK: ( 0, 0, 2, 2, 4, 4 )
  %v = vector.load %m[%c0] : memref<6xindex>, vector<6xindex>
  vector.print %v : vector<6xindex>
  return
}
