// RUN: mlir-opt %s | FileCheck %s
// RUN: mlir-opt %s -tosa-to-scf -verify-diagnostics

!fine = !quant.uniform<i8:f32:2, {0.5, 0.5}>
!coarse = !quant.uniform<i8:f32:2, {2.0, 2.0}>

// The op can be read and written, but moving its rows would change their values.

// CHECK: tosa.scatter
func.func @scales_differ(%values: tensor<1x4x2x!fine>, %indices: tensor<1x1xi32>, %input: tensor<1x1x2x!coarse>)
    -> tensor<1x4x2x!fine> {
  // expected-error @below {{failed to legalize operation 'tosa.scatter'}}
  %0 = tosa.scatter %values, %indices, %input
      : (tensor<1x4x2x!fine>, tensor<1x1xi32>, tensor<1x1x2x!coarse>) -> tensor<1x4x2x!fine>
  return %0 : tensor<1x4x2x!fine>
}
