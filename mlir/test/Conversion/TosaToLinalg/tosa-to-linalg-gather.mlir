// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(tosa-to-linalg))" \
// RUN:   -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @less_static_result
//       CHECK:   %[[W:.*]] = arith.constant 5 : index
//       CHECK:   tensor.empty(%[[W]]) : tensor<1x?x8xf32>
func.func @less_static_result(%values: tensor<1x100x8xf32>, %indices: tensor<1x5xi64>) -> tensor<1x?x8xf32> {
  %0 = tosa.gather %values, %indices : (tensor<1x100x8xf32>, tensor<1x5xi64>) -> tensor<1x?x8xf32>
  return %0 : tensor<1x?x8xf32>
}

// CHECK-LABEL: func @more_static_result
//       CHECK:   tensor.empty() : tensor<1x5x8xf32, "tag">
func.func @more_static_result(%values: tensor<?x?x?xf32>, %indices: tensor<?x?xi32>) -> tensor<1x5x8xf32, "tag"> {
  %0 = tosa.gather %values, %indices : (tensor<?x?x?xf32>, tensor<?x?xi32>) -> tensor<1x5x8xf32, "tag">
  return %0 : tensor<1x5x8xf32, "tag">
}

// CHECK-LABEL: func @unranked
//       CHECK:   %[[VALUES:.*]] = tensor.cast %{{.*}} to tensor<?x?x?xf32>
//       CHECK:   %[[INDICES:.*]] = tensor.cast %{{.*}} to tensor<?x?xi32>
//       CHECK:   %[[RESULT:.*]] = linalg.generic {{.*}} ins(%[[INDICES]] :
//       CHECK:     tensor.extract %[[VALUES]]
//       CHECK:   tensor.cast %[[RESULT]] : tensor<?x?x?xf32> to tensor<*xf32>
func.func @unranked(%values: tensor<*xf32>, %indices: tensor<*xi32>) -> tensor<*xf32> {
  %0 = tosa.gather %values, %indices : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// The producer of the table is lowered to signless integers.
// CHECK-LABEL: func @unsigned
//       CHECK:   tensor.extract {{.*}} : tensor<1x9x4xui8>
func.func @unsigned(%x: tensor<1x9x4xui8>, %indices: tensor<1x2xi32>) -> tensor<1x2x4xui8> {
  %0 = tosa.clamp %x {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<1x9x4xui8>) -> tensor<1x9x4xui8>
  %1 = tosa.gather %0, %indices : (tensor<1x9x4xui8>, tensor<1x2xi32>) -> tensor<1x2x4xui8>
  return %1 : tensor<1x2x4xui8>
}

!q = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func @quantized
//       CHECK:   linalg.yield %{{.*}} : !quant.uniform
func.func @quantized(%values: tensor<*x!q>, %indices: tensor<1x2xi32>) -> tensor<?x2x4x!q> {
  %0 = tosa.gather %values, %indices : (tensor<*x!q>, tensor<1x2xi32>) -> tensor<?x2x4x!q>
  return %0 : tensor<?x2x4x!q>
}

// -----

!a = !quant.uniform<i8:f32:2, {1.0, 2.0}>
!b = !quant.uniform<i8:f32:2, {1.0, 3.0}>

func.func @other_quantization(%values: tensor<1x9x2x!a>, %indices: tensor<1x3xi32>) -> tensor<1x3x2x!b> {
  // expected-error @below {{failed to legalize operation 'tosa.gather'}}
  %0 = tosa.gather %values, %indices : (tensor<1x9x2x!a>, tensor<1x3xi32>) -> tensor<1x3x2x!b>
  return %0 : tensor<1x3x2x!b>
}
