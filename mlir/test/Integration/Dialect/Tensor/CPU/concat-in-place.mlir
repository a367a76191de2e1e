// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -tensor-concat-in-place -one-shot-bufferize="bufferize-function-boundaries" | %{run}

// The second half is updated first, and read again after that.
func.func @update(%t: tensor<4xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = arith.constant 9 : i32
  %lo = tensor.extract_slice %t[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %hi = tensor.extract_slice %t[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %hi1 = tensor.insert %x into %hi[%c0] : tensor<2xi32>
  %old = tensor.extract %hi[%c0] : tensor<2xi32>
  %lo1 = tensor.insert %old into %lo[%c1] : tensor<2xi32>
  %r = tensor.concat dim(0) %lo1, %hi1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %r = call @update(%t) : (tensor<4xi32>) -> tensor<4xi32>
  %v = vector.transfer_read %r[%c0], %x : tensor<4xi32>, vector<4xi32>
  // CHECK: ( 1, 3, 9, 4 )
  vector.print %v : vector<4xi32>
  return
}
