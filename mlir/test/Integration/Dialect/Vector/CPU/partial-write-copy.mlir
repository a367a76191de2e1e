// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-linalg-to-loops -convert-vector-to-scf -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The destination is a constant, so each write goes to a new buffer. That needs
// a copy of the elements that the write leaves alone.

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index

  %line = arith.constant dense<[11, 12]> : tensor<2xi32>
  %two = arith.constant dense<7> : vector<2xi32>
  %mask = vector.create_mask %c1 : vector<2xi1>
  %masked = vector.transfer_write %two, %line[%c0], %mask : vector<2xi32>, tensor<2xi32>
  %a = tensor.extract %masked[%c1] : tensor<2xi32>
  // CHECK: 12
  vector.print %a : i32

  %square = arith.constant dense<[[21, 22], [23, 24]]> : tensor<2x2xi32>
  %row = vector.transfer_write %two, %square[%c0, %c0] : vector<2xi32>, tensor<2x2xi32>
  %b = tensor.extract %row[%c1, %c1] : tensor<2x2xi32>
  // CHECK-NEXT: 24
  vector.print %b : i32

  %wide = arith.constant dense<[[31, 32, 33], [34, 35, 36]]> : tensor<2x3xi32>
  %six = arith.constant dense<7> : vector<2x3xi32>
  %transposed = vector.transfer_write %six, %wide[%c0, %c0]
      {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x3xi32>, tensor<2x3xi32>
  %c = tensor.extract %transposed[%c1, %c2] : tensor<2x3xi32>
  // CHECK-NEXT: 36
  vector.print %c : i32
  return
}
