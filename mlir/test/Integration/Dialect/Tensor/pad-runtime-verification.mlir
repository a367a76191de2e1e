// RUN: mlir-opt %s -generate-runtime-verification -canonicalize \
// RUN:     -test-cf-assert \
// RUN:     -convert-to-llvm | \
// RUN: mlir-runner -e main -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils 2>&1 | \
// RUN: FileCheck %s --implicit-check-not=ERROR

// The pads are unused, so only their checks are left to run.
func.func @pad(%low: index, %high: index) {
  %zero = arith.constant 0 : i32
  %minus_one = arith.constant -1 : index
  %source = tensor.empty() : tensor<4x4xi32>
  %padded = tensor.pad %source low[%low, -1] high[%minus_one, %high] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<4x4xi32> to tensor<?x?xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %minus_one = arith.constant -1 : index

  // Negative constants crop, and are no error.
  call @pad(%c0, %c2) : (index, index) -> ()
  call @pad(%c2, %c0) : (index, index) -> ()

  // CHECK: ERROR: Runtime op verification failed
  // CHECK: ^ low padding of dim 0 is negative
  call @pad(%minus_one, %c2) : (index, index) -> ()

  // CHECK: ERROR: Runtime op verification failed
  // CHECK: ^ high padding of dim 1 is negative
  call @pad(%c2, %minus_one) : (index, index) -> ()
  return
}
