// DEFINE: %{rewrite} = -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce | mlir-opt \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter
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

func.func @into_fill(%x: tensor<2xi32>, %offset: index, %stride: index) {
  %zero = arith.constant 0 : i32
  %p = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<2xi32> to tensor<3xi32>
  %e = tensor.empty() : tensor<6xi32>
  %z = linalg.fill ins(%zero : i32) outs(%e : tensor<6xi32>) -> tensor<6xi32>
  %r = tensor.insert_slice %p into %z[%offset] [3] [%stride]
      : tensor<3xi32> into tensor<6xi32>
  %r_any = tensor.cast %r : tensor<6xi32> to tensor<?xi32>
  call @print(%r_any) : (tensor<?xi32>) -> ()
  return
}

// The product of the padding and the stride is not affine.
func.func @varying_stride(%x: tensor<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  scf.for %k = %c0 to %c2 step %c1 {
    %low = affine.apply affine_map<(d0) -> (d0 * 2)>(%k)
    %high = affine.apply affine_map<(d0) -> (2 - d0 * 2)>(%k)
    %stride = affine.apply affine_map<(d0) -> (d0 + 1)>(%k)
    %p = tensor.pad %x low[%low] high[%high] {
    ^bb0(%i: index):
      tensor.yield %zero : i32
    } : tensor<2xi32> to tensor<4xi32>
    %e = tensor.empty() : tensor<7xi32>
    %z = linalg.fill ins(%zero : i32) outs(%e : tensor<7xi32>) -> tensor<7xi32>
    %r = tensor.insert_slice %p into %z[0] [4] [%stride]
        : tensor<4xi32> into tensor<7xi32>
    %r_any = tensor.cast %r : tensor<7xi32> to tensor<?xi32>
    func.call @print(%r_any) : (tensor<?xi32>) -> ()
  }
  return
}

// The padding overwrites the element at 3.
func.func @after_reversed(%x: tensor<2xi32>, %y: tensor<1xi32>) {
  %zero = arith.constant 0 : i32
  %p = tensor.pad %y low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<1xi32> to tensor<2xi32>
  %e = tensor.empty() : tensor<6xi32>
  %z = linalg.fill ins(%zero : i32) outs(%e : tensor<6xi32>) -> tensor<6xi32>
  %a = tensor.insert_slice %x into %z[3] [2] [-3] : tensor<2xi32> into tensor<6xi32>
  %r = tensor.insert_slice %p into %a[3] [2] [1] : tensor<2xi32> into tensor<6xi32>
  %r_any = tensor.cast %r : tensor<6xi32> to tensor<?xi32>
  call @print(%r_any) : (tensor<?xi32>) -> ()
  return
}

func.func @strided_trim(%x: tensor<2xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %p = tensor.pad %x low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<2xi32> to tensor<4xi32>
  %w = vector.transfer_write %v, %p[%c0] : vector<4xi32>, tensor<4xi32>
  %r = tensor.extract_slice %w[0] [2] [2] : tensor<4xi32> to tensor<2xi32>
  %r_any = tensor.cast %r : tensor<2xi32> to tensor<?xi32>
  call @print(%r_any) : (tensor<?xi32>) -> ()
  return
}

func.func @shorter_trim(%x: tensor<2xi32>, %before: index, %after: index) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %s = tensor.extract_slice %x[0] [%before] [1] : tensor<2xi32> to tensor<?xi32>
  %high = affine.apply affine_map<(d0) -> (4 - d0)>(%before)
  %p = tensor.pad %s low[0] high[%high] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<?xi32> to tensor<4xi32>
  %w = vector.transfer_write %v, %p[%c0] : vector<4xi32>, tensor<4xi32>
  %r = tensor.extract_slice %w[0] [%after] [1] : tensor<4xi32> to tensor<?xi32>
  call @print(%r) : (tensor<?xi32>) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %m2 = arith.constant -2 : index
  %x = arith.constant dense<[7, 8]> : tensor<2xi32>
  %y = arith.constant dense<9> : tensor<1xi32>
  // CHECK: ( 0, 0, 7, 0, 8, 0, )
  call @into_fill(%x, %c0, %c2) : (tensor<2xi32>, index, index) -> ()
  // CHECK-NEXT: ( 0, 8, 0, 7, 0, 0, )
  call @into_fill(%x, %c5, %m2) : (tensor<2xi32>, index, index) -> ()
  // CHECK-NEXT: ( 7, 8, 0, 0, 0, 0, 0, )
  // CHECK-NEXT: ( 0, 0, 0, 0, 7, 0, 8, )
  call @varying_stride(%x) : (tensor<2xi32>) -> ()
  // CHECK-NEXT: ( 8, 0, 0, 0, 9, 0, )
  call @after_reversed(%x, %y) : (tensor<2xi32>, tensor<1xi32>) -> ()
  // CHECK-NEXT: ( 1, 3, )
  call @strided_trim(%x) : (tensor<2xi32>) -> ()
  // CHECK-NEXT: ( 1, )
  call @shorter_trim(%x, %c2, %c1) : (tensor<2xi32>, index, index) -> ()
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %funcs = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize_children_and_apply_patterns %funcs
        {vectorize_padding} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
