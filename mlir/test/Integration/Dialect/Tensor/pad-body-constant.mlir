// DEFINE: %{rewrite} = -transform-interpreter=entry-point=tile
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce -lower-vector-mask \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -transform-interpreter=entry-point=vectorize
// RUN: %{run}
// REDEFINE: %{rewrite} = -linalg-fuse-elementwise-ops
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

func.func @constant(%x: tensor<?xi32>, %high: index) {
  %p = tensor.pad %x low[0] high[%high] {
  ^bb0(%i: index):
    %k = arith.constant 3 : i32
    tensor.yield %k : i32
  } {constant} : tensor<?xi32> to tensor<6xi32>
  %p_any = tensor.cast %p : tensor<6xi32> to tensor<?xi32>
  call @print(%p_any) : (tensor<?xi32>) -> ()
  return
}

func.func @computed(%x: tensor<1x2x1xi32>) {
  %row = tensor.collapse_shape %x [[0], [1, 2]]
      : tensor<1x2x1xi32> into tensor<1x2xi32>
  %p = tensor.pad %row low[0, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    %k = arith.index_cast %i : index to i32
    tensor.yield %k : i32
  } : tensor<1x2xi32> to tensor<2x2xi32>
  %flat = tensor.collapse_shape %p [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %flat_any = tensor.cast %flat : tensor<4xi32> to tensor<?xi32>
  call @print(%flat_any) : (tensor<?xi32>) -> ()
  return
}

func.func @main() {
  %c4 = arith.constant 4 : index
  %x = arith.constant dense<[7, 8]> : tensor<2xi32>
  %any = tensor.cast %x : tensor<2xi32> to tensor<?xi32>
  // CHECK: ( 7, 8, 3, 3, 3, 3, )
  call @constant(%any, %c4) : (tensor<?xi32>, index) -> ()
  %y = arith.constant dense<[[[7], [8]]]> : tensor<1x2x1xi32>
  // CHECK-NEXT: ( 7, 8, 1, 1, )
  call @computed(%y) : (tensor<1x2x1xi32>) -> ()
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @tile(%root: !transform.any_op) {
    %pad = transform.structured.match attributes {constant} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %pad tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }

  transform.named_sequence @vectorize(%root: !transform.any_op) {
    %pad = transform.structured.match attributes {constant} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %pad vector_sizes [8] : !transform.any_op
    transform.yield
  }
}
