// RUN: mlir-opt %s -canonicalize | FileCheck %s

// The first size turns out to be 1, but the last one is the one that is dropped.

// CHECK-LABEL: func @extract
//       CHECK:   tensor.extract_slice {{.*}} [1, 2, 1] {{.*}} to tensor<1x2xf32>
func.func @extract(%t: tensor<4x4x4xf32>) -> tensor<?x?xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.extract_slice %t[0, 0, 0] [%c1, %c2, 1] [1, 1, 1]
      : tensor<4x4x4xf32> to tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: func @insert
//       CHECK:   tensor.insert_slice {{.*}} [1, 2, 1] {{.*}} : tensor<1x2xf32> into
func.func @insert(%s: tensor<?x?xf32>, %t: tensor<4x4x4xf32>)
    -> tensor<4x4x4xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.insert_slice %s into %t[0, 0, 0] [%c1, %c2, 1] [1, 1, 1]
      : tensor<?x?xf32> into tensor<4x4x4xf32>
  return %r : tensor<4x4x4xf32>
}

// CHECK-LABEL: func @parallel_insert
//       CHECK:   tensor.parallel_insert_slice {{.*}} [1, 2, 1] {{.*}} : tensor<1x2xf32> into
func.func @parallel_insert(%s: tensor<?x?xf32>, %t: tensor<4x4x4xf32>)
    -> tensor<4x4x4xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4x4x4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i, 0, 0] [%c1, %c2, 1] [1, 1, 1]
          : tensor<?x?xf32> into tensor<4x4x4xf32>
    }
  }
  return %r : tensor<4x4x4xf32>
}

// Only an offset is folded here.

// CHECK-LABEL: func @static_sizes
//  CHECK-NEXT:   tensor.extract_slice %{{.*}}[1, 0, 0] {{.*}} to tensor<1x2xf32>
//  CHECK-NEXT:   return
func.func @static_sizes(%t: tensor<4x4x4xf32>) -> tensor<1x2xf32> {
  %c1 = arith.constant 1 : index
  %r = tensor.extract_slice %t[%c1, 0, 0] [1, 2, 1] [1, 1, 1]
      : tensor<4x4x4xf32> to tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}
