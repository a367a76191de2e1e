// DEFINE: %{rewrite} = -cse
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -canonicalize
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=decompose
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=destination
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=allocate
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=constant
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

func.func @shift(%x: tensor<3xi32>) {
  %zero = arith.constant 0 : i32
  %p = tensor.pad %x low[-1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<3xi32> to tensor<3xi32>
  %p_any = tensor.cast %p : tensor<3xi32> to tensor<?xi32>
  call @print(%p_any) : (tensor<?xi32>) -> ()
  return
}

func.func @back(%x: tensor<?xi32>) {
  %zero = arith.constant 0 : i32
  %m2 = arith.constant -2 : index
  %p = tensor.pad %x low[1] high[%m2] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<?xi32> to tensor<?xi32>
  call @print(%p) : (tensor<?xi32>) -> ()
  return
}

func.func @more_than_all(%x: tensor<3xi32>) {
  %zero = arith.constant 0 : i32
  %p = tensor.pad %x low[-4] high[3] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<3xi32> to tensor<2xi32>
  %p_any = tensor.cast %p : tensor<2xi32> to tensor<?xi32>
  call @print(%p_any) : (tensor<?xi32>) -> ()
  return
}

func.func @drop_then_pad(%x: tensor<3xi32>) {
  %zero = arith.constant 0 : i32
  %p = tensor.pad %x low[0] high[-1] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<3xi32> to tensor<2xi32>
  %q = tensor.pad %p low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<2xi32> to tensor<4xi32>
  %q_any = tensor.cast %q : tensor<4xi32> to tensor<?xi32>
  call @print(%q_any) : (tensor<?xi32>) -> ()
  return
}

func.func @into_fill(%x: tensor<3xi32>) {
  %zero = arith.constant 0 : i32
  %p = tensor.pad %x low[-1] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<3xi32> to tensor<2xi32>
  %e = tensor.empty() : tensor<4xi32>
  %z = linalg.fill ins(%zero : i32) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  %r = tensor.insert_slice %p into %z[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  %r_any = tensor.cast %r : tensor<4xi32> to tensor<?xi32>
  call @print(%r_any) : (tensor<?xi32>) -> ()
  return
}

func.func @main() {
  %zero = arith.constant 0 : i32
  %x = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %any = tensor.cast %x : tensor<3xi32> to tensor<?xi32>
  // CHECK: ( 2, 3, 0, )
  call @shift(%x) : (tensor<3xi32>) -> ()
  // CHECK-NEXT: ( 0, 1, )
  call @back(%any) : (tensor<?xi32>) -> ()
  // CHECK-NEXT: ( 0, 0, )
  call @more_than_all(%x) : (tensor<3xi32>) -> ()
  // CHECK-NEXT: ( 1, 2, 0, 0, )
  call @drop_then_pad(%x) : (tensor<3xi32>) -> ()
  // CHECK-NEXT: ( 0, 2, 3, 0, )
  call @into_fill(%x) : (tensor<3xi32>) -> ()
  // CHECK-NEXT: ( 2, )
  %p = tensor.pad %x low[-1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<3xi32> to tensor<1xi32>
  %p_any = tensor.cast %p : tensor<1xi32> to tensor<?xi32>
  call @print(%p_any) : (tensor<?xi32>) -> ()
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @decompose(%root: !transform.any_op) {
    %funcs = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %funcs {
      transform.apply_patterns.linalg.decompose_pad
    } : !transform.any_op
    transform.yield
  }

  transform.named_sequence @destination(%root: !transform.any_op) {
    %ops = transform.structured.match ops{["tensor.pad"]} in %root
        : (!transform.any_op) -> !transform.any_op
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

  transform.named_sequence @constant(%root: !transform.any_op) {
    %funcs = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %funcs {
      transform.apply_patterns.tensor.rewrite_as_constant aggressive
    } : !transform.any_op
    transform.yield
  }
}
