// DEFINE: %{rewrite} = -cse
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -canonicalize
// RUN: %{run}

func.func @pad(%t: tensor<0xi32>) -> tensor<2xi32> {
  %seven = arith.constant 7 : i32
  %p = tensor.pad %t low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %seven : i32
  } : tensor<0xi32> to tensor<2xi32>
  return %p : tensor<2xi32>
}

// This only has to verify.
func.func @dynamic_size(%t: tensor<0xi32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %slice = tensor.extract_slice %t[0] [%n] [1] : tensor<0xi32> to tensor<?xi32>
  %size = tensor.dim %slice, %c0 : tensor<?xi32>
  return %size : index
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %none = tensor.empty() : tensor<0xi32>
  %p = call @pad(%none) : (tensor<0xi32>) -> tensor<2xi32>
  %x = tensor.extract %p[%c1] : tensor<2xi32>
  // CHECK: 7
  vector.print %x : i32
  return
}
