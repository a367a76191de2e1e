// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

// A tile of at most 8 elements may start inside an inner tile, so it is
// unpacked into a temporary.

// CHECK-LABEL: func @bounded_size
//       CHECK:   scf.for
//       CHECK:     %[[EMPTY:.*]] = tensor.empty
//       CHECK:     %[[TILE:.*]] = linalg.unpack {{.*}} into %[[EMPTY]]
//       CHECK:     tensor.extract_slice %[[TILE]]
func.func @bounded_size(%source: tensor<2x8xi32>, %dest: tensor<16xi32>, %wanted: index) -> tensor<16xi32> {
  %size = affine.min affine_map<(d0) -> (d0, 8)>(%wanted)
  %r = linalg.unpack %source inner_dims_pos = [0] inner_tiles = [8] into %dest : tensor<2x8xi32> -> tensor<16xi32>
  return %r : tensor<16xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    %size = transform.structured.match ops{["affine.min"]} in %root : (!transform.any_op) -> !transform.any_op
    %1:2 = transform.structured.tile_using_for %0 tile_sizes [%size]
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
