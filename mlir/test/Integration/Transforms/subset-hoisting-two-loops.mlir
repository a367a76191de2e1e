// DEFINE: %{rewrite} = -loop-invariant-subset-hoisting
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

// Two loops start from the carried tensor. The second one's result has to show
// what the previous iteration inserted.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant dense<1> : tensor<1x1xi32>
  %ones = arith.constant dense<1> : tensor<2x2xi32>
  // CHECK:      1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 4
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %ones) -> tensor<2x2xi32> {
    %kept = scf.for %j = %c0 to %c1 step %c1 iter_args(%b = %a) -> tensor<2x2xi32> {
      %z = tensor.insert_slice %one into %b[1, %j] [1, 1] [1, 1]
          : tensor<1x1xi32> into tensor<2x2xi32>
      scf.yield %z : tensor<2x2xi32>
    }
    %side = scf.for %j = %c0 to %c1 step %c1 iter_args(%b = %a) -> tensor<2x2xi32> {
      %z = tensor.insert_slice %one into %b[1, %j] [1, 1] [1, 1]
          : tensor<1x1xi32> into tensor<2x2xi32>
      scf.yield %z : tensor<2x2xi32>
    }
    %seen = tensor.extract %side[%c0, %c0] : tensor<2x2xi32>
    vector.print %seen : i32
    %row = tensor.extract_slice %kept[0, 0] [1, 2] [1, 1]
        : tensor<2x2xi32> to tensor<1x2xi32>
    %twice = linalg.add ins(%row, %row : tensor<1x2xi32>, tensor<1x2xi32>)
        outs(%row : tensor<1x2xi32>) -> tensor<1x2xi32>
    %next = tensor.insert_slice %twice into %kept[0, 0] [1, 2] [1, 1]
        : tensor<1x2xi32> into tensor<2x2xi32>
    scf.yield %next : tensor<2x2xi32>
  }
  return
}
