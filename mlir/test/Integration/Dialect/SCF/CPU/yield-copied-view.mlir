// RUN: mlir-opt %s -one-shot-bufferize=allow-return-allocs-from-loops \
// RUN:   -convert-linalg-to-loops -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// RUN:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -one-shot-bufferize=allow-return-allocs-from-loops \
// RUN: | FileCheck %s --check-prefix=COPIES

// Each slice becomes a copy: it is written although its source is a constant,
// or its source is overwritten.

func.func @from_outside(%nine: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %ones = arith.constant dense<1> : tensor<8xi32>
  %slice = tensor.extract_slice %ones[0] [4] [1] : tensor<8xi32> to tensor<4xi32>
  %init = tensor.splat %nine : tensor<4xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %init) -> tensor<4xi32> {
    %written = tensor.insert %nine into %a[%c0] : tensor<4xi32>
    scf.yield %slice : tensor<4xi32>
  }
  %x = tensor.extract %slice[%c0] : tensor<4xi32>
  vector.print %x : i32
  %last = tensor.insert %nine into %slice[%c1] : tensor<4xi32>
  return
}

func.func @from_outside_of_while(%nine: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ones = arith.constant dense<1> : tensor<8xi32>
  %slice = tensor.extract_slice %ones[0] [4] [1] : tensor<8xi32> to tensor<4xi32>
  %init = tensor.splat %nine : tensor<4xi32>
  %r = scf.while (%a = %init, %i = %c0) : (tensor<4xi32>, index) -> index {
    %written = tensor.insert %nine into %a[%c0] : tensor<4xi32>
    %again = arith.cmpi eq, %i, %c0 : index
    scf.condition(%again) %i : index
  } do {
  ^bb0(%i: index):
    scf.yield %slice, %c1 : tensor<4xi32>, index
  }
  %x = tensor.extract %slice[%c0] : tensor<4xi32>
  vector.print %x : i32
  %last = tensor.insert %nine into %slice[%c1] : tensor<4xi32>
  return
}

func.func @beside_its_cast(%nine: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %first = tensor.splat %nine : tensor<4xi32>
  %second = tensor.splat %nine[%n] : tensor<?xi32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %first, %b = %second)
      -> (tensor<4xi32>, tensor<?xi32>) {
    %ones = tensor.splat %one : tensor<8xi32>
    %slice = tensor.extract_slice %ones[0] [4] [1] : tensor<8xi32> to tensor<4xi32>
    %cast = tensor.cast %slice : tensor<4xi32> to tensor<?xi32>
    %written = tensor.insert %nine into %ones[%i] : tensor<8xi32>
    scf.yield %slice, %cast : tensor<4xi32>, tensor<?xi32>
  }
  %changed = tensor.insert %nine into %r#0[%c0] : tensor<4xi32>
  %x = tensor.extract %r#1[%c0] : tensor<?xi32>
  vector.print %x : i32
  return
}

// A read of the copy is no reason to copy the other iter_arg.
// COPIES-LABEL: func.func private @only_read
//       COPIES:   scf.for
//   COPIES-NOT:     memref.alloc() {{.*}} memref<8xi32>
//       COPIES:     scf.yield
func.func private @only_read(%nine: i32, %n: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = tensor.splat %nine : tensor<4xi32>
  %second = tensor.splat %nine : tensor<8xi32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %first, %b = %second)
      -> (tensor<4xi32>, tensor<8xi32>) {
    %slice = tensor.extract_slice %b[%i] [4] [1] : tensor<8xi32> to tensor<4xi32>
    %x = tensor.extract %slice[%c1] : tensor<4xi32>
    %written = tensor.insert %x into %b[%i] : tensor<8xi32>
    scf.yield %slice, %written : tensor<4xi32>, tensor<8xi32>
  }
  %x = tensor.extract %r#0[%c0] : tensor<4xi32>
  %y = tensor.extract %r#1[%c0] : tensor<8xi32>
  return %x, %y : i32, i32
}

func.func @main() {
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9 : i32
  // CHECK: 1
  call @from_outside(%nine) : (i32) -> ()
  // CHECK-NEXT: 1
  call @from_outside_of_while(%nine) : (i32) -> ()
  // CHECK-NEXT: 1
  call @beside_its_cast(%nine, %c4) : (i32, index) -> ()
  return
}
