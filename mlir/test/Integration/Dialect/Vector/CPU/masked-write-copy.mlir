// DEFINE: %{option} = analysis-heuristic=bottom-up
// DEFINE: %{run} = mlir-opt %s -one-shot-bufferize=%{option} \
// DEFINE:     -lower-vector-mask -convert-vector-to-scf \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{option} = copy-before-write
// RUN: %{run}

// The destination is read afterwards, so the write goes to a copy.
func.func @main() {
  %constant = arith.constant dense<[11, 12]> : tensor<2xi32>
  %t = tensor.cast %constant : tensor<2xi32> to tensor<?xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sevens = arith.constant dense<7> : vector<2xi32>
  %mask = vector.create_mask %c1 : vector<2xi1>
  %new = vector.mask %mask {
    vector.transfer_write %sevens, %t[%c0] : vector<2xi32>, tensor<?xi32>
  } : vector<2xi1> -> tensor<?xi32>
  %written = tensor.extract %new[%c0] : tensor<?xi32>
  %masked_off = tensor.extract %new[%c1] : tensor<?xi32>
  %old = tensor.extract %t[%c0] : tensor<?xi32>
  // CHECK: 7
  // CHECK-NEXT: 12
  // CHECK-NEXT: 11
  vector.print %written : i32
  vector.print %masked_off : i32
  vector.print %old : i32
  return
}
