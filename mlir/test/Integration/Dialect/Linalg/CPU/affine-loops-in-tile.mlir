// DEFINE: %{rewrite} = -convert-linalg-to-affine-loops
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %m = memref.alloca() : memref<6xindex>
  scf.for %i = %c0 to %c6 step %c4 {
    %size = affine.min affine_map<(d0) -> (4, 6 - d0)>(%i)
    %tile = memref.subview %m[%i] [%size] [1]
        : memref<6xindex> to memref<?xindex, strided<[1], offset: ?>>
    linalg.fill ins(%size : index) outs(%tile : memref<?xindex, strided<[1], offset: ?>>)
  }
  // CHECK: ( 4, 4, 4, 4, 2, 2 )
  %v = vector.load %m[%c0] : memref<6xindex>, vector<6xindex>
  vector.print %v : vector<6xindex>
  return
}
