// RUN: mlir-opt %s -tosa-to-scf=check-scatter-bounds \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -test-lower-to-llvm -o %t
// DEFINE: %{run} = mlir-runner %t -entry-point-result=i32
// RUN: %{run} -e last_row | FileCheck %s
// RUN: not --crash %{run} -e past_the_end
// RUN: not --crash %{run} -e negative
// RUN: not --crash %{run} -e only_low_bits_in_bounds

// The rows are a window of a larger buffer, so that the nearest indices outside
// them do no harm unless they are checked.
memref.global "private" @buffer : memref<1x6x1xi32> = dense<0>

func.func private @write_row(%index: i64) -> i32 {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %buffer = memref.get_global @buffer : memref<1x6x1xi32>
  %window = memref.subview %buffer[0, 1, 0] [1, 4, 1] [1, 1, 1] : memref<1x6x1xi32> to memref<1x4x1xi32, strided<[6, 1, 1], offset: 1>>
  %values = bufferization.to_tensor %window restrict writable : memref<1x4x1xi32, strided<[6, 1, 1], offset: 1>> to tensor<1x4x1xi32>
  %indices = tensor.from_elements %index : tensor<1x1xi64>
  %input = arith.constant dense<42> : tensor<1x1x1xi32>
  %0 = tosa.scatter %values, %indices, %input : (tensor<1x4x1xi32>, tensor<1x1xi64>, tensor<1x1x1xi32>) -> tensor<1x4x1xi32>
  %1 = tensor.extract %0[%c0, %c3, %c0] : tensor<1x4x1xi32>
  return %1 : i32
}

// CHECK: 42
func.func @last_row() -> i32 {
  %index = arith.constant 3 : i64
  %0 = call @write_row(%index) : (i64) -> i32
  return %0 : i32
}

func.func @past_the_end() -> i32 {
  %index = arith.constant 4 : i64
  %0 = call @write_row(%index) : (i64) -> i32
  return %0 : i32
}

func.func @negative() -> i32 {
  %index = arith.constant -1 : i64
  %0 = call @write_row(%index) : (i64) -> i32
  return %0 : i32
}

func.func @only_low_bits_in_bounds() -> i32 {
  %index = arith.constant 0x4000000000000001 : i64
  %0 = call @write_row(%index) : (i64) -> i32
  return %0 : i32
}
