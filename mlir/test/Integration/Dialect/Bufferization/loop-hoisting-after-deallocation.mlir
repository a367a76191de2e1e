// DEFINE: %{rewrite} = buffer-deallocation-pipeline,func.func(buffer-loop-hoisting)
// DEFINE: %{run} = mlir-opt %s -pass-pipeline='builtin.module(%{rewrite})' \
// DEFINE: | mlir-opt \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = ownership-based-buffer-deallocation,func.func(buffer-loop-hoisting),bufferization-lower-deallocations
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  // CHECK:      0
  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  scf.for %i = %c0 to %c3 step %c1 {
    %buffer = memref.alloc() : memref<4xindex>
    memref.store %i, %buffer[%i] : memref<4xindex>
    %x = memref.load %buffer[%i] : memref<4xindex>
    func.call @print(%buffer, %x) : (memref<4xindex>, index) -> ()
  }
  return
}

func.func @print(%buffer: memref<4xindex>, %i: index) {
  %x = memref.load %buffer[%i] : memref<4xindex>
  vector.print %x : index
  return
}
