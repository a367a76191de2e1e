// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds),transform-interpreter)' \
// RUN: | FileCheck %s

// The bound names %x, and not the values inside the branches.

// CHECK-LABEL: func @bound_dominates_its_use
//  CHECK-SAME: %[[X:[a-z0-9]+]]: index)
//       CHECK:   return %[[X]]
func.func @bound_dominates_its_use(%c: i1, %x: index) -> index {
  %r = scf.if %c -> index {
    %same = affine.apply affine_map<(d0) -> (d0)>(%x)
    scf.yield %same : index
  } else {
    %more = affine.apply affine_map<(d0) -> (d0 + 3)>(%x)
    scf.yield %more : index
  }
  %0 = "test.reify_bound"(%r) {type = "LB"} : (index) -> index
  return %0 : index
}

// The size depends on %iv through a region, not through an operand.

// CHECK-LABEL: func @captured_induction_variable
//       CHECK:   tensor.empty() : tensor<7xf32>
func.func @captured_induction_variable(%c: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %iv = %c0 to %c8 step %c1 {
    %size = scf.if %c -> index {
      scf.yield %iv : index
    } else {
      scf.yield %c0 : index
    }
    %t = tensor.empty(%size) : tensor<?xf32>
    "test.some_use"(%t) : (tensor<?xf32>) -> ()
  }
  return
}

// A carried value changes with the iteration although it does not use %iv.

// CHECK-LABEL: func @carried_value
//       CHECK:   tensor.empty() : tensor<6xf32>
func.func @carried_value(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %iv = %c0 to %n step %c1 iter_args(%size = %c1) -> index {
    %t = tensor.empty(%size) : tensor<?xf32>
    "test.some_use"(%t) : (tensor<?xf32>) -> ()
    %next = affine.min affine_map<(d0) -> (d0 + 1, 6)>(%size)
    scf.yield %next : index
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.empty"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.tensor.make_loop_independent %0 {num_loops = 1} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
