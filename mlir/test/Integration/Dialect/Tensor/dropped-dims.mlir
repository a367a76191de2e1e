// RUN: mlir-opt %s -canonicalize \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -canonicalize \
// RUN:     -one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s

func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"})

func.func @first_row(%t: tensor<2x2x2xi32>) -> tensor<?x?xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.extract_slice %t[0, 0, 1] [%c1, %c2, 1] [1, 1, 1]
      : tensor<2x2x2xi32> to tensor<?x?xi32>
  %copy = bufferization.alloc_tensor() copy(%r) : tensor<?x?xi32>
  return %copy : tensor<?x?xi32>
}

func.func @every_other(%t: tensor<2x2x2xi32>) -> tensor<1x1xi32> {
  %r = tensor.extract_slice %t[1, 0, 1] [1, 1, 1] [2, 3, 2]
      : tensor<2x2x2xi32> to tensor<1x1xi32>
  %copy = bufferization.alloc_tensor() copy(%r) : tensor<1x1xi32>
  return %copy : tensor<1x1xi32>
}

func.func @main() {
  %t = arith.constant dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]>
      : tensor<2x2x2xi32>
  %row = call @first_row(%t) : (tensor<2x2x2xi32>) -> tensor<?x?xi32>
  %unranked = tensor.cast %row : tensor<?x?xi32> to tensor<*xi32>
  // CHECK:      sizes = [1, 2]
  // CHECK-NEXT: [2, 4]
  call @printMemrefI32(%unranked) : (tensor<*xi32>) -> ()

  %element = call @every_other(%t) : (tensor<2x2x2xi32>) -> tensor<1x1xi32>
  %any = tensor.cast %element : tensor<1x1xi32> to tensor<*xi32>
  // CHECK:      sizes = [1, 1]
  // CHECK-NEXT: [6]
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}
