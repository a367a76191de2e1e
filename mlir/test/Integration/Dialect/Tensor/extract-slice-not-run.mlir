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

// Nor does this one fit what the cast hides.
func.func @insert(%t: tensor<3xi32>, %row: tensor<8xi32>, %n: index) -> tensor<?xi32> {
  %any = tensor.cast %t : tensor<3xi32> to tensor<?xi32>
  %r = scf.forall (%i) in (%n) shared_outs(%out = %any) -> tensor<?xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[0] [8] [1] : tensor<8xi32> into tensor<?xi32>
    }
  }
  return %r : tensor<?xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %false = arith.constant false
  %t = arith.constant dense<[7, 8, 9]> : tensor<3xi32>
  %r = call @extract(%t, %c1, %false) : (tensor<3xi32>, index, i1) -> tensor<3xi32>
  %x = tensor.extract %r[%c1] : tensor<3xi32>
  // CHECK: 8
  vector.print %x : i32
  %row = tensor.empty() : tensor<8xi32>
  %same = call @insert(%t, %row, %c0) : (tensor<3xi32>, tensor<8xi32>, index) -> tensor<?xi32>
  %y = tensor.extract %same[%c0] : tensor<?xi32>
  // CHECK-NEXT: 7
  vector.print %y : i32
  return
}
