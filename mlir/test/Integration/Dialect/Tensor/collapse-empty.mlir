// DEFINE: %{rewrite} = -cse
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @flatten(%t: tensor<?x0xi32>) -> tensor<?xi32> {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x0xi32> into tensor<?xi32>
  return %flat : tensor<?xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %t = tensor.empty(%c3) : tensor<?x0xi32>
  %flat = call @flatten(%t) : (tensor<?x0xi32>) -> tensor<?xi32>
  %size = tensor.dim %flat, %c0 : tensor<?xi32>
  // CHECK: 0
  vector.print %size : index
  return
}
