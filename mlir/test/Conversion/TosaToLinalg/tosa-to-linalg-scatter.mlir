// RUN: mlir-opt %s -tosa-to-linalg-pipeline | FileCheck %s --check-prefixes=CHECK,KEPT
// RUN: mlir-opt %s -tosa-to-linalg-pipeline -tosa-to-scf | FileCheck %s --check-prefixes=CHECK,SCF --implicit-check-not=tosa.

// Like control flow, a scatter is left for -tosa-to-scf.

// CHECK-LABEL: func @scatter
//       CHECK:   %[[ROWS:.*]] = linalg.generic
//        KEPT:   tosa.scatter %{{.*}}, %{{.*}}, %[[ROWS]]
//         SCF:   tensor.extract_slice %[[ROWS]]
func.func @scatter(%values: tensor<2x8x4xi32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xi32>) -> tensor<2x8x4xi32> {
  %0 = tosa.abs %input : (tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  %1 = tosa.scatter %values, %indices, %0 : (tensor<2x8x4xi32>, tensor<2x3xi32>, tensor<2x3x4xi32>) -> tensor<2x8x4xi32>
  return %1 : tensor<2x8x4xi32>
}
