// DEFINE: %{rewrite} = -canonicalize -lower-vector-mask
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @write(%t: tensor<4xi32>, %n: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %nines = arith.constant dense<9> : vector<4xi32>
  %any = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %mask = vector.create_mask %n : vector<4xi1>
  %r = vector.mask %mask {
    vector.transfer_write %nines, %any[%c0] : vector<4xi32>, tensor<?xi32>
  } : vector<4xi1> -> tensor<?xi32>
  return %r : tensor<?xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %r = call @write(%t, %c2) : (tensor<4xi32>, index) -> tensor<?xi32>
  %v = vector.transfer_read %r[%c0], %zero : tensor<?xi32>, vector<4xi32>
  // CHECK: ( 9, 9, 3, 4 )
  vector.print %v : vector<4xi32>
  return
}
