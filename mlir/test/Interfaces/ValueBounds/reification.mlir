// DEFINE: %{opt} = mlir-opt %s -split-input-file -verify-diagnostics -mlir-print-local-scope
// RUN: %{opt} -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds{reify-to-func-args}))' \
// RUN: | FileCheck %s --check-prefixes=CHECK,AFFINE
// RUN: %{opt} -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds{reify-to-func-args use-arith-ops}))' \
// RUN: | FileCheck %s --check-prefixes=CHECK,ARITH

// CHECK-LABEL: func @negative_dividend
//  CHECK-SAME: (%[[X:.*]]: index)
//       ARITH:   %[[QUOTIENT:.*]] = arith.floordivsi %[[X]]
//       ARITH:   %[[OTHER:.*]] = arith.floordivsi %[[X]]
//       ARITH:   %[[MULTIPLE:.*]] = arith.muli %[[OTHER]]
//       ARITH:   %[[REST:.*]] = arith.subi %[[X]], %[[MULTIPLE]]
//       ARITH:   return %[[QUOTIENT]], %[[REST]]
func.func @negative_dividend(%x: index) -> (index, index) {
  %div = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%x)
  %mod = affine.apply affine_map<(d0) -> (d0 mod 4)>(%x)
  %0 = "test.reify_bound"(%div) : (index) -> index
  %1 = "test.reify_bound"(%mod) : (index) -> index
  return %0, %1 : index, index
}

// -----

// CHECK-LABEL: func @unranked
//  CHECK-SAME: (%[[T:.*]]: tensor<*xf32>, %[[M:.*]]: memref<*xf32>)
//       CHECK:   arith.addi
//       CHECK:   tensor.dim %[[T]]
//       CHECK:   memref.dim %[[M]]
func.func @unranked(%t: tensor<*xf32>, %m: memref<*xf32>) -> index {
  %c2 = arith.constant 2 : index
  %a = tensor.dim %t, %c2 : tensor<*xf32>
  %b = memref.dim %m, %c2 : memref<*xf32>
  %sum = arith.addi %a, %b : index
  %0 = "test.reify_bound"(%sum) : (index) -> index
  return %0 : index
}

// -----

// Neither upper bound is the tighter one, and either will do.

// CHECK-LABEL: func @incomparable_bounds
//      AFFINE:   affine.apply affine_map<()[s0] -> (s0 + 1)>()
func.func @incomparable_bounds(%a: index, %b: index) -> index {
  %min = affine.min affine_map<(d0, d1) -> (d0, d1)>(%a, %b)
  %0 = "test.reify_bound"(%min) {type = "UB"} : (index) -> index
  return %0 : index
}

// -----

func.func @scalable_bound_is_not_exact(%x: index) {
  %vscale = vector.vscale
  %max = affine.max affine_map<(d0, d1) -> (d0, d1)>(%x, %vscale)
  // expected-error @below {{could not reify bound}}
  %0 = "test.reify_bound"(%max) {scalable, vscale_min = 1, vscale_max = 16} : (index) -> index
  return
}
