// DEFINE: %{rewrite} = -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @insert(%t: tensor<?xi32>, %dest: tensor<2xi32>, %fits: i1) -> tensor<2xi32> {
  %c2 = arith.constant 2 : index
  %r = scf.if %fits -> tensor<2xi32> {
    %new = tensor.insert_slice %t into %dest[%c2] [%c2] [1]
        : tensor<?xi32> into tensor<2xi32>
    scf.yield %new : tensor<2xi32>
  } else {
    scf.yield %dest : tensor<2xi32>
  }
  return %r : tensor<2xi32>
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %false = arith.constant false
  %t = tensor.empty(%c1) : tensor<?xi32>
  %dest = arith.constant dense<[7, 8]> : tensor<2xi32>
  %r = call @insert(%t, %dest, %false)
      : (tensor<?xi32>, tensor<2xi32>, i1) -> tensor<2xi32>
  %x = tensor.extract %r[%c1] : tensor<2xi32>
  // CHECK: 8
  vector.print %x : i32
  return
}
