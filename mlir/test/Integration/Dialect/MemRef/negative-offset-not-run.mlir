// DEFINE: %{rewrite} = -expand-strided-metadata
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @sum(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m4 = arith.constant -4 : index
  %m = memref.alloca() : memref<10xindex>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c1) -> index {
    %view = memref.subview %m[%m4] [1] [1]
        : memref<10xindex> to memref<1xindex, strided<[1], offset: ?>>
    %x = memref.load %view[%c0] : memref<1xindex, strided<[1], offset: ?>>
    %next = arith.addi %sum, %x : index
    scf.yield %next : index
  }
  vector.print %r : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  // CHECK: 1
  call @sum(%c0) : (index) -> ()
  return
}
