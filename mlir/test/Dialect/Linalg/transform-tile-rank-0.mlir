// RUN: mlir-opt %s -split-input-file -transform-interpreter -verify-diagnostics

func.func @no_loop_to_reduce(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  // expected-note @below {{when applied to this op}}
  %r = linalg.copy ins(%a : tensor<f32>) outs(%b : tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(
      %root: !transform.any_op {transform.readonly}) {
    %copy = transform.structured.match ops{["linalg.copy"]} in %root
        : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to apply}}
    %r:4 = transform.structured.tile_reduction_using_for %copy by tile_sizes = []
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op,
                                  !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

func.func @no_loop_to_map(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  // expected-note @below {{target op}}
  %r = linalg.copy ins(%a : tensor<f32>) outs(%b : tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(
      %root: !transform.any_op {transform.readonly}) {
    %copy = transform.structured.match ops{["linalg.copy"]} in %root
        : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{expected a tensor result of rank 1 or more}}
    %r:2 = transform.structured.gpu.map_copy_to_threads %copy
        total_num_threads = 32 desired_bit_alignment = 128
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
