// DEFINE: %{rewrite} = -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

// The cast says that the slice has three elements, which do not fit.
func.func @extract(%t: tensor<3xi32>, %n: index, %fits: i1) -> tensor<3xi32> {
  %r = scf.if %fits -> tensor<3xi32> {
    %slice = tensor.extract_slice %t[0] [%n] [2] : tensor<3xi32> to tensor<?xi32>
    %cast = tensor.cast %slice : tensor<?xi32> to tensor<3xi32>
    %sum = linalg.add ins(%cast, %cast : tensor<3xi32>, tensor<3xi32>)
        outs(%t : tensor<3xi32>) -> tensor<3xi32>
    scf.yield %sum : tensor<3xi32>
  } else {
    scf.yield %t : tensor<3xi32>
  }
  return %r : tensor<3xi32>
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %false = arith.constant false
  %t = arith.constant dense<[7, 8, 9]> : tensor<3xi32>
  %r = call @extract(%t, %c1, %false) : (tensor<3xi32>, index, i1) -> tensor<3xi32>
  %x = tensor.extract %r[%c1] : tensor<3xi32>
  // CHECK: 8
  vector.print %x : i32
  return
}
