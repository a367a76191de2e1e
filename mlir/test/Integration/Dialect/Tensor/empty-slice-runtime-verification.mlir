// RUN: mlir-opt %s -generate-runtime-verification \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries -test-cf-assert \
// RUN:     -expand-strided-metadata -lower-affine -convert-vector-to-llvm \
// RUN:     -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --implicit-check-not=out-of-bounds

func.func @slice(%offset: index, %size: index) {
  vector.print %offset : index
  %buffer = memref.alloca() : memref<4xf32>
  %view = memref.subview %buffer[%offset] [%size] [1] : memref<4xf32> to memref<?xf32, strided<[1], offset: ?>>
  %tensor = arith.constant dense<1.0> : tensor<4xf32>
  %slice = tensor.extract_slice %tensor[%offset] [%size] [1] : tensor<4xf32> to tensor<?xf32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  // CHECK: {{^0$}}
  call @slice(%c0, %c0) : (index, index) -> ()
  // CHECK-NEXT: {{^4$}}
  call @slice(%c4, %c0) : (index, index) -> ()
  // CHECK-NEXT: {{^5$}}
  // CHECK-COUNT-2: offset 0 is out-of-bounds
  call @slice(%c5, %c0) : (index, index) -> ()
  return
}
