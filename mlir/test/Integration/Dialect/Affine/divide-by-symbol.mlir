// RUN: mlir-opt %s -canonicalize -lower-affine -convert-vector-to-llvm \
// RUN:     -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @divide(%n: index, %step: index) {
  // The trip count of a loop that has been peeled.
  %trips = affine.apply affine_map<()[n, s] -> ((n - n mod s) ceildiv s)>()[%n, %step]
  // CHECK: 4
  vector.print %trips : index
  %floor = affine.apply affine_map<()[n, s] -> ((n - n mod s) floordiv s)>()[%n, %step]
  // CHECK-NEXT: 4
  vector.print %floor : index

  %sum = affine.apply affine_map<()[s] -> ((s floordiv 2 + (s * 3) floordiv 2) floordiv s)>()[%step]
  // CHECK-NEXT: 2
  vector.print %sum : index
  %scaled = affine.apply affine_map<()[s] -> (((s floordiv 2 + s) * 4) floordiv s)>()[%step]
  // CHECK-NEXT: 6
  vector.print %scaled : index
  %product = affine.apply affine_map<()[s] -> (((s floordiv 2) * s) floordiv s)>()[%step]
  // CHECK-NEXT: 2
  vector.print %product : index
  %twice = affine.apply affine_map<()[n, s] -> (((n * s) floordiv s) floordiv s)>()[%n, %step]
  // CHECK-NEXT: 4
  vector.print %twice : index

  %not_mod = affine.apply affine_map<()[n, s] -> (n + ((n floordiv s) * s - 1))>()[%n, %step]
  // CHECK-NEXT: 34
  vector.print %not_mod : index
  return
}

func.func @main() {
  %n = arith.constant 19 : index
  %step = arith.constant 4 : index
  call @divide(%n, %step) : (index, index) -> ()
  return
}
