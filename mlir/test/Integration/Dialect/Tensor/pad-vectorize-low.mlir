// DEFINE: %{rewrite} = -transform-interpreter
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce -lower-vector-mask \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @print(%t: tensor<?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = tensor.dim %t, %c0 : tensor<?xi32>
  vector.print punctuation <open>
  scf.for %i = %c0 to %size step %c1 {
    %element = tensor.extract %t[%i] : tensor<?xi32>
    vector.print %element : i32 punctuation <comma>
  }
  vector.print punctuation <close>
  vector.print punctuation <newline>
  return
}

func.func @main() {
  %zero = arith.constant 0 : i32
  %x = arith.constant dense<[7, 8]> : tensor<2xi32>
  // CHECK: ( 0, 7, 8, 0, )
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<2xi32> to tensor<4xi32>
  %p_any = tensor.cast %p : tensor<4xi32> to tensor<?xi32>
  call @print(%p_any) : (tensor<?xi32>) -> ()
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %pad = transform.structured.match ops{["tensor.pad"]} in %module
          : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %pad vector_sizes [4] : !transform.any_op
    }
    transform.yield
  }
}
