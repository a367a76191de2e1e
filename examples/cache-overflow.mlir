// Writes one token past the end of a cache. With bounds checks the program stops
// and names the op, even if its output goes to a pipe or a log file.

// REQUIRES: tosa-scatter
// RUN: mlir-opt %s --tosa-to-scf=check-scatter-bounds | mlir-opt %pipeline -o %t
// RUN: not --crash mlir-cpu-runner %t -entry-point-result=void | FileCheck %s

func.func @update_cache(%cache: tensor<1x4x2xf32>, %position: tensor<1x1xi32>,
                        %key: tensor<1x1x2xf32>) -> tensor<1x4x2xf32> {
  // CHECK: tosa.scatter: index is outside [0, K) at {{.*}}cache-overflow.mlir:[[# @LINE + 1]]:8
  %0 = tosa.scatter %cache, %position, %key
      : (tensor<1x4x2xf32>, tensor<1x1xi32>, tensor<1x1x2xf32>) -> tensor<1x4x2xf32>
  return %0 : tensor<1x4x2xf32>
}

func.func @main() {
  %cache = arith.constant dense<0.0> : tensor<1x4x2xf32>
  %position = arith.constant dense<4> : tensor<1x1xi32>
  %key = arith.constant dense<1.0> : tensor<1x1x2xf32>
  %0 = call @update_cache(%cache, %position, %key)
      : (tensor<1x4x2xf32>, tensor<1x1xi32>, tensor<1x1x2xf32>) -> tensor<1x4x2xf32>
  return
}
