// A half-precision model through TOSA's standard pipeline: it scales a key and
// stores it in a cache.

// REQUIRES: tosa-pipeline-float
// RUN: mlir-opt %s --tosa-to-linalg-pipeline --tosa-to-scf \
// RUN: | FileCheck %s --implicit-check-not=tosa.

// CHECK: arith.mulf
// CHECK: tensor.insert_slice {{.*}} : tensor<64xf16> into tensor<8x256x64xf16>
func.func @step(%cache: tensor<8x256x64xf16>, %positions: tensor<8x1xi32>,
                %keys: tensor<8x1x64xf16>, %scales: tensor<8x1x1xf16>) -> tensor<8x256x64xf16> {
  %0 = tosa.mul %keys, %scales {shift = 0 : i8}
      : (tensor<8x1x64xf16>, tensor<8x1x1xf16>) -> tensor<8x1x64xf16>
  %1 = tosa.scatter %cache, %positions, %0
      : (tensor<8x256x64xf16>, tensor<8x1xi32>, tensor<8x1x64xf16>) -> tensor<8x256x64xf16>
  return %1 : tensor<8x256x64xf16>
}
