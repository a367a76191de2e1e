// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @round_trip(%a: index) {
  %c0 = arith.constant 0 : index
  %t = bufferization.alloc_tensor(%a) : tensor<?xf32>
  %copy = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
  %m = bufferization.to_buffer %copy : tensor<?xf32> to memref<?xf32>
  %clone = bufferization.clone %m : memref<?xf32> to memref<?xf32>
  %r = bufferization.to_tensor %clone : memref<?xf32> to tensor<?xf32>
  %r0 = tensor.dim %r, %c0 : tensor<?xf32>
  // expected-remark @below {{true}}
  "test.compare"(%r0, %a) : (index, index) -> ()
  return
}
