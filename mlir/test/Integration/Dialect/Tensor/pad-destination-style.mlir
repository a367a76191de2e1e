// DEFINE: %{rewrite} = -transform-interpreter=entry-point=destination
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=allocate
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
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %x = arith.constant dense<[7, 8]> : tensor<2xi32>

  // The size is dynamic, but folds to a constant.
  // CHECK: ( 0, 7, 8, )
  %p = tensor.pad %x low[%c1] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<2xi32> to tensor<?xi32>
  call @print(%p) : (tensor<?xi32>) -> ()

  // CHECK-NEXT: ( 7, 8, 2, 3, )
  %q = tensor.pad %x low[0] high[2] {
  ^bb0(%i: index):
    %k = arith.index_cast %i : index to i32
    tensor.yield %k : i32
  } : tensor<2xi32> to tensor<4xi32>
  %q_any = tensor.cast %q : tensor<4xi32> to tensor<?xi32>
  call @print(%q_any) : (tensor<?xi32>) -> ()

  // The padding is a constant of another dialect.
  // CHECK-NEXT: ( 5, 7, 8, )
  %r = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    %k = llvm.mlir.constant(5 : i32) : i32
    tensor.yield %k : i32
  } : tensor<2xi32> to tensor<3xi32>
  %r_any = tensor.cast %r : tensor<3xi32> to tensor<?xi32>
  call @print(%r_any) : (tensor<?xi32>) -> ()
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @destination(%root: !transform.any_op) {
    %ops = transform.structured.match ops{["tensor.pad"]}
        in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.rewrite_in_destination_passing_style %ops
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }

  transform.named_sequence @allocate(%root: !transform.any_op) {
    %ops = transform.structured.match ops{["tensor.pad"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %buffers, %new = transform.structured.bufferize_to_allocation %ops
        : !transform.any_op
    transform.yield
  }
}
