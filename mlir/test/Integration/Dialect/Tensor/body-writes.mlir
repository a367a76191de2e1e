// A write in the body of tensor.generate or tensor.pad is seen neither by
// other elements nor in the source.

// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

func.func @print(%t: tensor<3xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %zero : tensor<3xi32>, vector<3xi32>
  vector.print %v : vector<3xi32>
  return
}

func.func @increment(%t: tensor<1xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %old = tensor.extract %t[%c0] : tensor<1xi32>
  %new = arith.addi %old, %one : i32
  %u = tensor.insert %new into %t[%c0] : tensor<1xi32>
  %v = tensor.extract %u[%c0] : tensor<1xi32>
  return %v : i32
}

func.func @main() {
  %ten = arith.constant 10 : i32

  // CHECK: ( 11, 11, 11 )
  %a = tensor.from_elements %ten : tensor<1xi32>
  %generated = tensor.generate {
  ^bb0(%i: index):
    %v = func.call @increment(%a) : (tensor<1xi32>) -> i32
    tensor.yield %v : i32
  } : tensor<3xi32>
  call @print(%generated) : (tensor<3xi32>) -> ()

  // CHECK-NEXT: ( 11, 10, 11 )
  %b = tensor.from_elements %ten : tensor<1xi32>
  %source = tensor.from_elements %ten : tensor<1xi32>
  %padded = tensor.pad %source low[1] high[1] {
  ^bb0(%i: index):
    %v = func.call @increment(%b) : (tensor<1xi32>) -> i32
    tensor.yield %v : i32
  } : tensor<1xi32> to tensor<3xi32>
  call @print(%padded) : (tensor<3xi32>) -> ()

  // CHECK-NEXT: ( 11, 10, 11 )
  %c = tensor.from_elements %ten : tensor<1xi32>
  %own = tensor.pad %c low[1] high[1] {
  ^bb0(%i: index):
    %v = func.call @increment(%c) : (tensor<1xi32>) -> i32
    tensor.yield %v : i32
  } : tensor<1xi32> to tensor<3xi32>
  call @print(%own) : (tensor<3xi32>) -> ()
  return
}
