// A loop over tiles of a TOSA result whose size is known only at run time. Each
// tile needs a scratch tensor. Value bounds shows that four elements are always
// enough, so one tensor of static size serves every iteration.

// REQUIRES: value-bounds
// RUN: mlir-opt %s --transform-interpreter --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: func @tiles
//       CHECK:   %[[SCRATCH:.*]] = tensor.empty() : tensor<4xf32>
//       CHECK:   scf.for
//       CHECK:     tensor.extract_slice %[[SCRATCH]]
func.func @tiles(%input: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %result = tosa.exp %input : (tensor<?xf32>) -> tensor<?xf32>
  %size = tensor.dim %result, %c0 : tensor<?xf32>
  scf.for %i = %c0 to %size step %c4 {
    %left = arith.subi %size, %i : index
    %length = arith.minsi %left, %c4 : index
    %tile = tensor.extract_slice %result[%i] [%length] [1] : tensor<?xf32> to tensor<?xf32>
    %scratch = tensor.empty(%length) : tensor<?xf32>
    func.call @process(%tile, %scratch) : (tensor<?xf32>, tensor<?xf32>) -> ()
  }
  return
}

func.func private @process(tensor<?xf32>, tensor<?xf32>)

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.empty"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %1 = transform.tensor.make_loop_independent %0 {num_loops = 1}
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
