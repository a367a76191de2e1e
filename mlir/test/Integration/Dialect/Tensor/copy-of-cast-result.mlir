// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Once bufferized, these return the type from before their cast.
func.func private @to_static(%t: tensor<?xi32>) -> tensor<2xi32> {
  %cast = tensor.cast %t : tensor<?xi32> to tensor<2xi32>
  return %cast : tensor<2xi32>
}

func.func private @to_dynamic(%t: tensor<2xi32>) -> tensor<?xi32> {
  %cast = tensor.cast %t : tensor<2xi32> to tensor<?xi32>
  return %cast : tensor<?xi32>
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %static = arith.constant dense<5> : tensor<2xi32>
  %dynamic = tensor.cast %static : tensor<2xi32> to tensor<?xi32>

  %a = call @to_static(%dynamic) : (tensor<?xi32>) -> tensor<2xi32>
  %a_copy = bufferization.alloc_tensor() copy(%a) : tensor<2xi32>
  %x = tensor.extract %a_copy[%c1] : tensor<2xi32>
  // CHECK: 5
  vector.print %x : i32

  %b = call @to_dynamic(%static) : (tensor<2xi32>) -> tensor<?xi32>
  %b_copy = bufferization.alloc_tensor() copy(%b) : tensor<?xi32>
  %y = tensor.extract %b_copy[%c1] : tensor<?xi32>
  // CHECK-NEXT: 5
  vector.print %y : i32
  return
}
