// DEFINE: %{check} = FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.copy
// RUN: mlir-opt %s -tosa-to-scf -one-shot-bufferize=bufferize-function-boundaries | %{check}
// RUN: mlir-opt %s -tosa-to-scf=check-scatter-bounds -one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" | %{check}

// The only copy is that of a row, from the input straight into the values.

// CHECK-LABEL: func @static
//       CHECK:   %[[FROM:.*]] = memref.subview {{.*}} : memref<2x3x4xf32
//       CHECK:   %[[TO:.*]] = memref.subview {{.*}} : memref<2x8x4xf32
//       CHECK:   memref.copy %[[FROM]], %[[TO]] : memref<4xf32,
func.func @static(%values: tensor<2x8x4xf32>, %indices: tensor<2x3xi32>, %input: tensor<2x3x4xf32>) -> tensor<2x8x4xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<2x8x4xf32>, tensor<2x3xi32>, tensor<2x3x4xf32>) -> tensor<2x8x4xf32>
  return %0 : tensor<2x8x4xf32>
}

// CHECK-LABEL: func @dynamic
//       CHECK:   memref.copy %{{.*}} : memref<?xf32,
func.func @dynamic(%values: tensor<?x?x?xf32>, %indices: tensor<?x?xi32>, %input: tensor<?x?x?xf32>) -> tensor<?x?x?xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<?x?x?xf32>, tensor<?x?xi32>, tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}

// CHECK-LABEL: func @mixed
//       CHECK:   memref.copy %{{.*}} : memref<4xf32,
func.func @mixed(%values: tensor<?x8x?xf32>, %indices: tensor<2x?xi32>, %input: tensor<*xf32>) -> tensor<?x?x4xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<?x8x?xf32>, tensor<2x?xi32>, tensor<*xf32>) -> tensor<?x?x4xf32>
  return %0 : tensor<?x?x4xf32>
}

// CHECK-LABEL: func @unranked
//       CHECK:   memref.copy %{{.*}} : memref<?xf32,
func.func @unranked(%values: tensor<*xf32>, %indices: tensor<*xi32>, %input: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.scatter %values, %indices, %input : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
