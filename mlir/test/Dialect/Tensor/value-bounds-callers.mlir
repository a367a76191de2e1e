// RUN: mlir-opt %s -split-input-file -transform-interpreter | FileCheck %s

// CHECK-LABEL: func @constant_size
//       CHECK:   tensor.extract_slice {{.*}} to tensor<?xf32>
func.func @constant_size(%t: tensor<4xf32>, %f: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %rest = affine.apply affine_map<(i) -> (3 - i)>(%i)
    %padded = tensor.pad %t low[%i] high[%rest] {
    ^bb0(%j: index):
      tensor.yield %f : f32
    } : tensor<4xf32> to tensor<?xf32>
    "test.some_use"(%padded) : (tensor<?xf32>) -> ()
  }
  return
}

// CHECK-LABEL: func @constant_bound_on_low_padding
//       CHECK:   tensor.pad %{{.*}} low[3] high[0]
func.func @constant_bound_on_low_padding(%t: tensor<4xf32>, %f: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %padded = tensor.pad %t low[%i] high[0] {
    ^bb0(%j: index):
      tensor.yield %f : f32
    } : tensor<4xf32> to tensor<?xf32>
    "test.some_use"(%padded) : (tensor<?xf32>) -> ()
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.tensor.make_loop_independent %0 {num_loops = 1} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// An insertion of the whole size is no cast if it reverses the elements.

// CHECK-LABEL: func @reverses
//       CHECK:   tensor.insert_slice
func.func @reverses(%t: tensor<2x8xf32>, %dest: tensor<1x8xf32>) -> tensor<1x8xf32> {
  %row = tensor.extract_slice %t[0, 0] [1, 8] [1, 1] : tensor<2x8xf32> to tensor<8xf32>
  %r = tensor.insert_slice %row into %dest[0, 7] [1, 8] [1, -1] : tensor<8xf32> into tensor<1x8xf32>
  return %r : tensor<1x8xf32>
}

// CHECK-LABEL: func @equal_but_not_static
//       CHECK:   tensor.insert_slice
func.func @equal_but_not_static(%t: tensor<8xf32>, %dest: tensor<2xf32>, %n: index) -> tensor<2xf32> {
  %size = affine.apply affine_map<(d0) -> ((d0 mod 2) floordiv 2 + 2)>(%n)
  %part = tensor.extract_slice %t[0] [%size] [1] : tensor<8xf32> to tensor<?xf32>
  %r = tensor.insert_slice %part into %dest[0] [%size] [1] : tensor<?xf32> into tensor<2xf32>
  return %r : tensor<2xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion
    } : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @already_independent
//       CHECK:   %[[EMPTY:.*]] = tensor.empty() : tensor<4xf32>
//       CHECK:   %[[BUFFER:.*]] = memref.alloca() : memref<4xf32>
//       CHECK:   call @use(%[[EMPTY]], %[[BUFFER]])
func.func @already_independent(%n: index) {
  scf.for %i = %n to %n step %n {
    %t = tensor.empty() : tensor<4xf32>
    %m = memref.alloca() : memref<4xf32>
    func.call @use(%t, %m) : (tensor<4xf32>, memref<4xf32>) -> ()
  }
  return
}

func.func private @use(tensor<4xf32>, memref<4xf32>)

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.empty"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.tensor.make_loop_independent %0 {num_loops = 1} : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.match ops{["memref.alloca"]} in %root : (!transform.any_op) -> !transform.any_op
    %3 = transform.memref.make_loop_independent %2 {num_loops = 1} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
