// RUN: mlir-opt %s -canonicalize | FileCheck %s
// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

// A dense attribute can hold neither poison nor vectors.

// CHECK-LABEL: func @poison
//       CHECK:   tensor.from_elements
//       CHECK:   tensor.generate
func.func @poison() -> (tensor<2xi32>, tensor<2xi32>) {
  %p = ub.poison : i32
  %k = arith.constant 9 : i32
  %e = tensor.from_elements %k, %p : tensor<2xi32>
  %g = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %p : i32
  } : tensor<2xi32>
  return %e, %g : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: func @complex_poison
//       CHECK:   tensor.from_elements
func.func @complex_poison() -> tensor<1xcomplex<f32>> {
  %p = ub.poison : complex<f32>
  %e = tensor.from_elements %p : tensor<1xcomplex<f32>>
  return %e : tensor<1xcomplex<f32>>
}

// CHECK-LABEL: func @vectors
//       CHECK:   tensor.from_elements
//       CHECK:   tensor.generate
func.func @vectors() -> (tensor<2xvector<2xf32>>, tensor<2xvector<2xf32>>) {
  %a = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %b = arith.constant dense<[3.0, 4.0]> : vector<2xf32>
  %e = tensor.from_elements %a, %b : tensor<2xvector<2xf32>>
  %g = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %a : vector<2xf32>
  } : tensor<2xvector<2xf32>>
  return %e, %g : tensor<2xvector<2xf32>>, tensor<2xvector<2xf32>>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(
      %root: !transform.any_op {transform.readonly}) {
    %funcs = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %funcs {
      transform.apply_patterns.tensor.rewrite_as_constant
    } : !transform.any_op
    transform.yield
  }
}
