// RUN: mlir-opt %s -tosa-to-scf=check-gather-bounds \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -test-lower-to-llvm -o %t
// DEFINE: %{run} = mlir-runner %t -entry-point-result=i32
// RUN: %{run} -e last_row | FileCheck %s
// RUN: not --crash %{run} -e past_the_end
// RUN: not --crash %{run} -e negative

// The rows are a window of a larger buffer, so that the nearest indices outside
// them do no harm unless they are checked.
func.func private @read_row(%index: i64) -> i32 {
  %c0 = arith.constant 0 : index
  %buffer = arith.constant dense<[[[0], [10], [20], [30], [40], [50]]]> : tensor<1x6x1xi32>
  %values = tensor.extract_slice %buffer[0, 1, 0] [1, 4, 1] [1, 1, 1] : tensor<1x6x1xi32> to tensor<1x4x1xi32>
  %indices = tensor.from_elements %index : tensor<1x1xi64>
  %0 = tosa.gather %values, %indices : (tensor<1x4x1xi32>, tensor<1x1xi64>) -> tensor<1x1x1xi32>
  %1 = tensor.extract %0[%c0, %c0, %c0] : tensor<1x1x1xi32>
  return %1 : i32
}

// CHECK: 40
func.func @last_row() -> i32 {
  %index = arith.constant 3 : i64
  %0 = call @read_row(%index) : (i64) -> i32
  return %0 : i32
}

func.func @past_the_end() -> i32 {
  %index = arith.constant 4 : i64
  %0 = call @read_row(%index) : (i64) -> i32
  return %0 : i32
}

func.func @negative() -> i32 {
  %index = arith.constant -1 : i64
  %0 = call @read_row(%index) : (i64) -> i32
  return %0 : i32
}
