// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" | %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// RUN: | FileCheck %s --check-prefix=IR

!t = tensor<2xi32>

func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !t, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  %first, %second = scf.for %i = %c0 to %c3 step %c1 iter_args(%p = %a, %q = %b) -> (!t, !t) {
    %t = tensor.splat %x : !t
    scf.yield %t, %t : !t, !t
  }
  %five = arith.constant 5 : i32
  %new = tensor.insert %five into %second[%c0] : !t
  // CHECK: ( 9, 9 )
  func.call @show(%first) : (!t) -> ()
  // CHECK-NEXT: ( 5, 9 )
  func.call @show(%new) : (!t) -> ()

  %front, %back = scf.for %i = %c0 to %c3 step %c1 iter_args(%p = %a, %q = %b) -> (!t, !t) {
    %t = tensor.splat %x : tensor<3xi32>
    %left = tensor.extract_slice %t[0] [2] [1] : tensor<3xi32> to !t
    %right = tensor.extract_slice %t[1] [2] [1] : tensor<3xi32> to !t
    scf.yield %left, %right : !t, !t
  }
  %new_back = tensor.insert %five into %back[%c0] : !t
  // CHECK-NEXT: ( 9, 9 )
  func.call @show(%front) : (!t) -> ()
  // CHECK-NEXT: ( 5, 9 )
  func.call @show(%new_back) : (!t) -> ()
  return
}

// IR-LABEL: func @only_read
//   IR-NOT:   memref.copy
//       IR:   return
func.func @only_read(%a: tensor<2xi32>, %b: tensor<2xi32>, %n: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%p = %a, %q = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    %new = tensor.from_elements %x, %x : tensor<2xi32>
    scf.yield %new, %new : tensor<2xi32>, tensor<2xi32>
  }
  %y = tensor.extract %r#0[%c0] : tensor<2xi32>
  %z = tensor.extract %r#1[%c1] : tensor<2xi32>
  %sum = arith.addi %y, %z : i32
  return %sum : i32
}
