// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

// Code that never runs may have a size with a negative bound. No buffer has
// that size.

// CHECK-LABEL: func @negative_bound
//   CHECK-NOT:   arith.constant -
//       CHECK:   memref.alloc(%{{.*}}) : memref<?xi8>
func.func @negative_bound(%a: memref<?xf32>, %b: memref<?xf32>, %n: index, %never: i1) {
  scf.if %never {
    %size = affine.min affine_map<(d0) -> (d0, -1)>(%n)
    %from = memref.subview %a[0] [%size] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
    linalg.copy ins(%from : memref<?xf32, strided<[1]>>) outs(%b : memref<?xf32>)
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.promote %0 {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
