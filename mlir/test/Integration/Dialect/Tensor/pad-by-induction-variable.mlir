// RUN: mlir-opt %s -one-shot-bufferize \
// RUN:     -convert-linalg-to-loops -expand-strided-metadata -lower-affine \
// RUN:     -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:     -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %source = arith.constant dense<[1, 2]> : tensor<2xi32>
  affine.for %i = 0 to 3 {
    %padded = tensor.pad %source low[%i] high[0] {
    ^bb0(%j: index):
      tensor.yield %nine : i32
    } : tensor<2xi32> to tensor<?xi32>
    %second = tensor.extract %padded[%c1] : tensor<?xi32>
    // CHECK: 2
    // CHECK-NEXT: 1
    // CHECK-NEXT: 9
    vector.print %second : i32
  }
  return
}
