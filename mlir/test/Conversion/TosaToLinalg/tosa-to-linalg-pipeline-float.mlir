// RUN: mlir-opt %s -split-input-file -tosa-to-linalg-pipeline -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @main_inference_types
//       CHECK:   math.absf %{{.*}} : f32
//       CHECK:   math.absf %{{.*}} : f16
//       CHECK:   math.absf %{{.*}} : bf16
func.func @main_inference_types(%a: tensor<4xf32>, %b: tensor<4xf16>, %c: tensor<4xbf16>) -> (tensor<4xf32>, tensor<4xf16>, tensor<4xbf16>) {
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %1 = tosa.abs %b : (tensor<4xf16>) -> tensor<4xf16>
  %2 = tosa.abs %c : (tensor<4xbf16>) -> tensor<4xbf16>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf16>, tensor<4xbf16>
}

// -----

func.func @in_no_profile(%a: tensor<4xf64>) -> tensor<4xf64> {
  // expected-error@+1 {{'tosa.abs' op is not profile-aligned: element type 'f64' is not legal}}
  %0 = tosa.abs %a : (tensor<4xf64>) -> tensor<4xf64>
  // expected-error@+1 {{'func.return' op is not profile-aligned: element type 'f64' is not legal}}
  return %0 : tensor<4xf64>
}
