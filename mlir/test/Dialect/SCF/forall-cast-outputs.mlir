// RUN: mlir-opt %s -canonicalize | FileCheck %s

// Folding the cast leaves each insertion with its own output, whatever their
// order and number.

// CHECK-LABEL: func @append
//       CHECK:   shared_outs(%[[KEYS:.*]] = %arg0, %[[VALUES:.*]] = %arg1)
//       CHECK:     parallel_insert_slice %arg3 into %[[VALUES]][%{{.*}}, 0]
//       CHECK:     parallel_insert_slice %arg2 into %[[KEYS]][%{{.*}}, 0]
//       CHECK:     parallel_insert_slice %arg3 into %[[KEYS]][%{{.*}}, 1]
func.func @append(%keys: tensor<4x2xi32>, %values: tensor<4x2xi32>, %key: tensor<i32>, %value: tensor<i32>)
    -> (tensor<?x2xi32>, tensor<4x2xi32>) {
  %any = tensor.cast %keys : tensor<4x2xi32> to tensor<?x2xi32>
  %r:2 = scf.forall (%i) in (4) shared_outs(%k = %any, %v = %values) -> (tensor<?x2xi32>, tensor<4x2xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %value into %v[%i, 0] [1, 1] [1, 1] : tensor<i32> into tensor<4x2xi32>
      tensor.parallel_insert_slice %key into %k[%i, 0] [1, 1] [1, 1] : tensor<i32> into tensor<?x2xi32>
      tensor.parallel_insert_slice %value into %k[%i, 1] [1, 1] [1, 1] : tensor<i32> into tensor<?x2xi32>
    }
  }
  return %r#0, %r#1 : tensor<?x2xi32>, tensor<4x2xi32>
}
