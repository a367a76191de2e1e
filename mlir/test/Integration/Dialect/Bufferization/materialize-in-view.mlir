// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -expand-strided-metadata -lower-affine -convert-vector-to-scf -convert-scf-to-cf \
// RUN:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The destination is a view of a tensor that is read later, so it is a copy.

func.func @slice(%x: i32, %y: i32, %i: index) {
  %c0 = arith.constant 0 : index
  %t = tensor.from_elements %x, %x : tensor<2xi32>
  %source = tensor.from_elements %y : tensor<1xi32>
  %view = tensor.extract_slice %t[%i] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %new = bufferization.materialize_in_destination %source in %view
      : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %written = tensor.extract %new[%c0] : tensor<1xi32>
  %kept = tensor.extract %t[%i] : tensor<2xi32>
  vector.print %written : i32
  vector.print %kept : i32
  return
}

func.func @cast(%x: i32, %y: i32, %i: index) {
  %t = tensor.from_elements %x, %x : tensor<2xi32>
  %source = tensor.from_elements %y, %y : tensor<2xi32>
  %view = tensor.cast %t : tensor<2xi32> to tensor<?xi32>
  %new = bufferization.materialize_in_destination %source in %view
      : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>
  %written = tensor.extract %new[%i] : tensor<?xi32>
  %kept = tensor.extract %t[%i] : tensor<2xi32>
  vector.print %written : i32
  vector.print %kept : i32
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 3 : i32
  %y = arith.constant 7 : i32
  //      CHECK: 7
  // CHECK-NEXT: 3
  call @slice(%x, %y, %c1) : (i32, i32, index) -> ()
  // CHECK-NEXT: 7
  // CHECK-NEXT: 3
  call @cast(%x, %y, %c1) : (i32, i32, index) -> ()
  return
}
