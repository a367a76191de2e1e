// Bounds checks cost nothing where the indices are known to be in range.

// REQUIRES: tosa-scatter, value-bounds, in-place-state
// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func( \
// RUN:   tosa-to-scf{check-gather-bounds check-scatter-bounds}, \
// RUN:   value-bounds-optimizations, canonicalize))' | FileCheck %s

!table = tensor<1x8x4xf32>
!ids = tensor<1x3xi32>
!rows = tensor<1x3x4xf32>

// CHECK-LABEL: func @clamped
// CHECK-NOT:     cf.assert
// CHECK:         tensor.extract_slice
func.func @clamped(%table: !table, %ids: !ids) -> !rows {
  %safe = tosa.clamp %ids {min_val = 0 : i32, max_val = 7 : i32} : (!ids) -> !ids
  %0 = tosa.gather %table, %safe : (!table, !ids) -> !rows
  return %0 : !rows
}

// CHECK-LABEL: func @constant
// CHECK-NOT:     cf.assert
// CHECK:         tensor.insert_slice
func.func @constant(%table: !table, %rows: !rows) -> !table {
  %ids = arith.constant dense<[[7, 0, 2]]> : !ids
  %0 = tosa.scatter %table, %ids, %rows : (!table, !ids, !rows) -> !table
  return %0 : !table
}

// CHECK-LABEL: func @clamped_one_too_far
// CHECK:         cf.assert
func.func @clamped_one_too_far(%table: !table, %ids: !ids) -> !rows {
  %unsafe = tosa.clamp %ids {min_val = 0 : i32, max_val = 8 : i32} : (!ids) -> !ids
  %0 = tosa.gather %table, %unsafe : (!table, !ids) -> !rows
  return %0 : !rows
}

// CHECK-LABEL: func @unknown
// CHECK:         cf.assert
func.func @unknown(%table: !table, %ids: !ids, %rows: !rows) -> !table {
  %0 = tosa.scatter %table, %ids, %rows : (!table, !ids, !rows) -> !table
  return %0 : !table
}
