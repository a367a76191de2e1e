// Decodes five tokens through one layer of attention with two heads. The keys
// and the values each have a cache, which is updated in place.

// REQUIRES: in-place-state
// RUN: mlir-opt %s %model-pipeline | \
// RUN: mlir-cpu-runner -O3 -entry-point-result=void -shared-libs=%runtime | FileCheck %s

// utils/tests/test_models.py checks every value against a reference.
// CHECK-COUNT-5: ( ( ( {{.*}} ) ), ( ( {{.*}} ) ) )

// Head, position and channel.
!cache = tensor<2x64x4xf32>
!row = tensor<2x1x4xf32>
!scores = tensor<2x64x1xf32>
!each = tensor<2x1x1xf32>
!at = tensor<2x1xi32>

tosa.variable @keys = dense<0.0> : tensor<2x64x4xf32>
tosa.variable @values = dense<0.0> : tensor<2x64x4xf32>

func.func @decode(%token: !at, %position: !at) -> !row {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %shift = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %table = "tosa.const"() {values = dense<[
      [[0.5, -1.0, 0.25, 2.0], [1.5, 0.5, -0.5, 0.0], [-0.75, 1.0, 1.25, -0.25]],
      [[-0.5, 0.75, 1.0, 0.5], [0.25, -1.5, 0.0, 1.0], [2.0, 0.25, -1.0, 0.75]]]>
      : tensor<2x3x4xf32>} : () -> tensor<2x3x4xf32>
  %query = tosa.gather %table, %token : (tensor<2x3x4xf32>, !at) -> !row
  %key = tosa.tanh %query : (!row) -> !row
  %value = tosa.mul %query, %query, %shift : (!row, !row, tensor<1xi8>) -> !row

  %old_keys = tosa.variable_read @keys : !cache
  %old_values = tosa.variable_read @values : !cache
  %keys = tosa.scatter %old_keys, %position, %key : (!cache, !at, !row) -> !cache
  %values = tosa.scatter %old_values, %position, %value : (!cache, !at, !row) -> !cache
  tosa.variable_write @keys, %keys : !cache
  tosa.variable_write @values, %values : !cache

  %column = tosa.transpose %query {perms = array<i32: 0, 2, 1>} : (!row) -> tensor<2x4x1xf32>
  %all = tosa.matmul %keys, %column, %zero, %zero
      : (!cache, tensor<2x4x1xf32>, tensor<1xf32>, tensor<1xf32>) -> !scores

  // A token sees no later position.
  %places = tensor.generate {
  ^bb0(%head: index, %place: index, %channel: index):
    %number = arith.index_cast %place : index to i32
    tensor.yield %number : i32
  } : tensor<1x64x1xi32>
  %shape = tosa.const_shape {values = dense<[2, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %now = tosa.reshape %position, %shape : (!at, !tosa.shape<3>) -> tensor<2x1x1xi32>
  %seen = tosa.greater_equal %now, %places
      : (tensor<2x1x1xi32>, tensor<1x64x1xi32>) -> tensor<2x64x1xi1>
  %never = "tosa.const"() {values = dense<-1.0e30> : !each} : () -> !each
  %scores = tosa.select %seen, %all, %never : (tensor<2x64x1xi1>, !scores, !each) -> !scores

  %max = tosa.reduce_max %scores {axis = 1 : i32} : (!scores) -> !each
  %shifted = tosa.sub %scores, %max : (!scores, !each) -> !scores
  %powers = tosa.exp %shifted : (!scores) -> !scores
  %sum = tosa.reduce_sum %powers {axis = 1 : i32} : (!scores) -> !each
  %scale = tosa.reciprocal %sum : (!each) -> !each
  %weights = tosa.mul %powers, %scale, %shift : (!scores, !each, tensor<1xi8>) -> !scores
  %across = tosa.transpose %weights {perms = array<i32: 0, 2, 1>} : (!scores) -> tensor<2x1x64xf32>
  %result = tosa.matmul %across, %values, %zero, %zero
      : (tensor<2x1x64xf32>, !cache, tensor<1xf32>, tensor<1xf32>) -> !row
  return %result : !row
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0.0 : f32
  %text = arith.constant dense<[0, 2, 1, 1, 0]> : tensor<5xi32>
  affine.for %i = 0 to 5 {
    %id = tensor.extract %text[%i] : tensor<5xi32>
    %number = arith.index_cast %i : index to i32
    %token = tensor.splat %id : !at
    %position = tensor.splat %number : !at
    %result = func.call @decode(%token, %position) : (!at, !at) -> !row
    %heads = vector.transfer_read %result[%c0, %c0, %c0], %pad
        {in_bounds = [true, true, true]} : !row, vector<2x1x4xf32>
    vector.print %heads : vector<2x1x4xf32>
  }
  return
}
