// RUN: mlir-opt %s -split-input-file -transform-interpreter | FileCheck %s

// CHECK-LABEL: func @one_bound_is_tighter
//       CHECK:   linalg.copy ins(%{{.*}} : tensor<8xf32>) outs(%{{.*}} : tensor<8xf32>)
func.func @one_bound_is_tighter(%t: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %few = affine.min affine_map<(d0) -> (5, d0)>(%n)
  %more = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %in = tensor.extract_slice %t[0] [%few] [1] : tensor<?xf32> to tensor<?xf32>
  %out = tensor.extract_slice %t[8] [%more] [1] : tensor<?xf32> to tensor<?xf32>
  %r = linalg.copy ins(%in : tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: func @one_size_is_static
//       CHECK:   linalg.copy ins(%arg0 : tensor<4xf32>) outs(%{{.*}} : tensor<4xf32>)
func.func @one_size_is_static(%in: tensor<4xf32>, %t: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %out = tensor.extract_slice %t[0] [%size] [1] : tensor<?xf32> to tensor<?xf32>
  %r = linalg.copy ins(%in : tensor<4xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// The facts of a loop that never runs contradict each other.

// CHECK-LABEL: func @dead_loop
//       CHECK:   linalg.copy ins(%{{.*}} : tensor<8xf32>) outs(%{{.*}} : tensor<8xf32>)
func.func @dead_loop(%t: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %n to %n step %c8 iter_args(%a = %t) -> tensor<?xf32> {
    %size = affine.min affine_map<(d0)[s0] -> (8, s0 - d0)>(%i)[%n]
    %in = tensor.extract_slice %t[%i] [%size] [1] : tensor<?xf32> to tensor<?xf32>
    %out = tensor.extract_slice %a[%i] [%size] [1] : tensor<?xf32> to tensor<?xf32>
    %copy = linalg.copy ins(%in : tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
    %next = tensor.insert_slice %copy into %a[%i] [%size] [1] : tensor<?xf32> into tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %1:3 = transform.structured.pad %0 {padding_values = [0.0 : f32, 0.0 : f32, 0.0 : f32], padding_dimensions = [0], copy_back_op = "none"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The padded loops read 8 + 3 - 1 elements, though the input has at most 9.

// CHECK-LABEL: func @window
//       CHECK:   linalg.conv_1d ins(%{{.*}}, %{{.*}} : tensor<10xf32>, tensor<3xf32>) outs(%{{.*}} : tensor<8xf32>)
func.func @window(%t: tensor<?xf32>, %n: index, %k: index) -> tensor<?xf32> {
  %width = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %taps = affine.min affine_map<(d0) -> (3, d0)>(%k)
  %span = affine.min affine_map<(d0, d1) -> (9, d0 + d1 - 1)>(%width, %taps)
  %in = tensor.extract_slice %t[0] [%span] [1] : tensor<?xf32> to tensor<?xf32>
  %filter = tensor.extract_slice %t[0] [%taps] [1] : tensor<?xf32> to tensor<?xf32>
  %out = tensor.extract_slice %t[0] [%width] [1] : tensor<?xf32> to tensor<?xf32>
  %r = linalg.conv_1d ins(%in, %filter : tensor<?xf32>, tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.conv_1d"]} in %root : (!transform.any_op) -> !transform.any_op
    %1:3 = transform.structured.pad %0 {padding_values = [0.0 : f32, 0.0 : f32, 0.0 : f32], padding_dimensions = [0, 1], copy_back_op = "none"}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
