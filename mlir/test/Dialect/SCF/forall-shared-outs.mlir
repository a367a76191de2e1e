// RUN: mlir-opt %s -split-input-file -scf-forall-to-for | FileCheck %s
// RUN: mlir-opt %s -split-input-file -scf-forall-to-parallel -verify-diagnostics

// CHECK-LABEL: func @tiles
//  CHECK-SAME:   (%[[T:.*]]: tensor<4x?xf32>, %[[S:.*]]: tensor<2xf32>,
//       CHECK:   %[[R:.*]] = scf.for %[[I:.*]] = {{.*}} iter_args(%[[A:.*]] = %[[T]])
//       CHECK:     %[[ROW:.*]] = scf.for %[[J:.*]] = {{.*}} iter_args(%[[B:.*]] = %[[A]])
//       CHECK:       %[[NEW:.*]] = tensor.insert_slice %[[S]] into %[[B]][%[[I]], %[[J]]]
//       CHECK:       scf.yield %[[NEW]]
//       CHECK:     scf.yield %[[ROW]]
//       CHECK:   return %[[R]]
func.func @tiles(%t: tensor<4x?xf32>, %s: tensor<2xf32>, %n: index)
    -> tensor<4x?xf32> {
  // expected-error @below {{with shared outputs cannot become scf.parallel}}
  %r = scf.forall (%i, %j) = (0, 0) to (4, %n) step (1, 2)
      shared_outs(%o = %t) -> tensor<4x?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i, %j] [1, 2] [1, 1]
          : tensor<2xf32> into tensor<4x?xf32>
    }
  }
  return %r : tensor<4x?xf32>
}

// -----

// The outputs start from one tensor, and get none, one and two insertions, out
// of order.
// CHECK-LABEL: func @rank_0
//  CHECK-SAME:   (%[[T:.*]]: tensor<4xf32>,
//  CHECK-NEXT:   %[[HALF:.*]] = tensor.insert_slice %{{.*}} into %[[T]][0]
//  CHECK-NEXT:   %[[ONE:.*]] = tensor.insert_slice %{{.*}} into %[[T]][1]
//  CHECK-NEXT:   %[[TWO:.*]] = tensor.insert_slice %{{.*}} into %[[HALF]][2]
//  CHECK-NEXT:   return %[[T]], %[[ONE]], %[[TWO]]
func.func @rank_0(%t: tensor<4xf32>, %s: tensor<1xf32>)
    -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  // expected-error @below {{with shared outputs cannot become scf.parallel}}
  %r:3 = scf.forall () in () shared_outs(%none = %t, %one = %t, %two = %t)
      -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %two[0] [1] [1]
          : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %s into %one[1] [1] [1]
          : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %s into %two[2] [1] [1]
          : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r#0, %r#1, %r#2 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}
