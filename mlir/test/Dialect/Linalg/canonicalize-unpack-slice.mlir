// RUN: mlir-opt %s -canonicalize | FileCheck %s

// The slice cannot move above its size.

// CHECK-LABEL: func @size_after_unpack
//  CHECK-NEXT:   %[[UNPACK:.*]] = linalg.unpack
//  CHECK-NEXT:   %[[SIZE:.*]] = arith.addi
//  CHECK-NEXT:   tensor.extract_slice %[[UNPACK]][0] [%[[SIZE]]]
func.func @size_after_unpack(%packed: tensor<3x8xi32>, %dest: tensor<20xi32>,
                             %a: index, %b: index) -> tensor<?xi32> {
  %all = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [8] into %dest
      : tensor<3x8xi32> -> tensor<20xi32>
  %size = arith.addi %a, %b : index
  %part = tensor.extract_slice %all[0] [%size] [1] : tensor<20xi32> to tensor<?xi32>
  return %part : tensor<?xi32>
}
