// DEFINE: %{rewrite} = -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @use(%m: memref<2xindex>) {
  return
}

func.func @second(%m: memref<1xindex>, %enough: i1) {
  %c1 = arith.constant 1 : index
  %any = memref.cast %m : memref<1xindex> to memref<?xindex>
  scf.if %enough {
    %two = memref.subview %any[0] [2] [1] : memref<?xindex> to memref<2xindex, strided<[1]>>
    %x = memref.load %two[%c1] : memref<2xindex, strided<[1]>>
    vector.print %x : index
    %both = memref.cast %any : memref<?xindex> to memref<2xindex>
    func.call @use(%both) : (memref<2xindex>) -> ()
  }
  vector.print %c1 : index
  return
}

func.func @main() {
  %false = arith.constant false
  %m = memref.alloca() : memref<1xindex>
  // CHECK: 1
  call @second(%m, %false) : (memref<1xindex>, i1) -> ()
  return
}
