// DEFINE: %{rewrite} = -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @main() {
  %c0 = arith.constant 0 : index
  %old = arith.constant 67 : i32
  %new = arith.constant 99 : i32
  %m = memref.alloca() : memref<1xi32>
  memref.store %old, %m[%c0] : memref<1xi32>
  %t = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<1xi32>
    tensor.yield %x : i32
  } : tensor<1xi32>
  memref.store %new, %m[%c0] : memref<1xi32>
  %e = tensor.extract %t[%c0] : tensor<1xi32>
  // CHECK: 67
  vector.print %e : i32
  return
}
