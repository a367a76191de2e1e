// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-linalg-to-loops -expand-strided-metadata -lower-affine \
// RUN:     -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:     -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func private @twice(%x: i32) -> (tensor<2xi32>, tensor<2xi32>) {
  %t = tensor.from_elements %x, %x : tensor<2xi32>
  return %t, %t : tensor<2xi32>, tensor<2xi32>
}

func.func private @passed_on(%x: i32) -> (tensor<2xi32>, tensor<2xi32>) {
  %r:2 = call @twice(%x) : (i32) -> (tensor<2xi32>, tensor<2xi32>)
  return %r#1, %r#0 : tensor<2xi32>, tensor<2xi32>
}

func.func private @whole_and_part(%t: tensor<2xi32>, %x: i32) -> (tensor<2xi32>, tensor<1xi32>) {
  %c0 = arith.constant 0 : index
  %whole = tensor.insert %x into %t[%c0] : tensor<2xi32>
  %part = tensor.extract_slice %whole[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
  return %whole, %part : tensor<2xi32>, tensor<1xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %nine = arith.constant 9 : i32

  %a:2 = call @passed_on(%one) : (i32) -> (tensor<2xi32>, tensor<2xi32>)
  %a_new = tensor.insert %nine into %a#0[%c0] : tensor<2xi32>
  %a_written = tensor.extract %a_new[%c0] : tensor<2xi32>
  %a_kept = tensor.extract %a#1[%c0] : tensor<2xi32>
  // CHECK: 9
  // CHECK-NEXT: 1
  vector.print %a_written : i32
  vector.print %a_kept : i32

  // The callee gets a copy of the constant, and both results are views of it.
  %constant = arith.constant dense<0> : tensor<2xi32>
  %b:2 = call @whole_and_part(%constant, %one) : (tensor<2xi32>, i32) -> (tensor<2xi32>, tensor<1xi32>)
  %b_new = tensor.insert %nine into %b#0[%c0] : tensor<2xi32>
  %b_written = tensor.extract %b_new[%c0] : tensor<2xi32>
  %b_kept = tensor.extract %b#1[%c0] : tensor<1xi32>
  // CHECK-NEXT: 9
  // CHECK-NEXT: 1
  vector.print %b_written : i32
  vector.print %b_kept : i32
  return
}
