// RUN: mlir-opt %s -split-input-file -transform-interpreter -canonicalize -cse | FileCheck %s

// CHECK-LABEL: func @tile_gather
//  CHECK-SAME:   (%[[TABLE:.*]]: tensor<9x8xf32>, %[[IDS:.*]]: tensor<?x1xi32>)
//       CHECK:   %[[N:.*]] = tensor.dim %[[IDS]]
//       CHECK:   tensor.empty(%[[N]]) : tensor<?x8xf32>
//       CHECK:   scf.for %[[I:.*]] = %c0 to %[[N]] step %c2
//       CHECK:     scf.for %[[J:.*]] = %c0 to %c8 step %c4
//       CHECK:       %[[COLUMNS:.*]] = tensor.extract_slice %[[TABLE]][0, %[[J]]] [9, 4]
//       CHECK:       %[[SOME:.*]] = tensor.extract_slice %[[IDS]][%[[I]], 0]
//       CHECK:       %[[TILE:.*]] = tensor.gather %[[COLUMNS]][%[[SOME]]] {{.*}} -> tensor<?x4xf32>
//       CHECK:       tensor.insert_slice %[[TILE]] into %{{.*}}[%[[I]], %[[J]]]
func.func @tile_gather(%table: tensor<9x8xf32>, %ids: tensor<?x1xi32>) -> tensor<?x8xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x8xf32>, tensor<?x1xi32>) -> tensor<?x8xf32>
  return %0 : tensor<?x8xf32>
}

// CHECK-LABEL: func @tile_scatter
//  CHECK-SAME:   (%[[ROWS:.*]]: tensor<6x8xf32>, %[[TABLE:.*]]: tensor<9x8xf32>,
//       CHECK:   scf.for %[[I:.*]] = {{.*}} iter_args(%{{.*}} = %[[TABLE]])
//       CHECK:     scf.for %[[J:.*]] = {{.*}} iter_args(%[[DEST:.*]] = %
//       CHECK:       %[[SOME:.*]] = tensor.extract_slice %[[ROWS]][%[[I]], %[[J]]] [2, 4]
//       CHECK:       %[[COLUMNS:.*]] = tensor.extract_slice %[[DEST]][0, %[[J]]] [9, 4]
//       CHECK:       %[[TILE:.*]] = tensor.scatter %[[SOME]] into %[[COLUMNS]]
//       CHECK:       tensor.insert_slice %[[TILE]] into %[[DEST]][0, %[[J]]] [9, 4]
func.func @tile_scatter(%rows: tensor<6x8xf32>, %table: tensor<9x8xf32>, %ids: tensor<6x1xi32>) -> tensor<9x8xf32> {
  %0 = tensor.scatter %rows into %table[%ids] scatter_dims([0]) unique
      : (tensor<6x8xf32>, tensor<9x8xf32>, tensor<6x1xi32>) -> tensor<9x8xf32>
  return %0 : tensor<9x8xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %ops = transform.structured.match ops{["tensor.gather", "tensor.scatter"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled:3 = transform.structured.tile_using_for %ops tile_sizes [2, 4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The source is fused into a loop over the batch, but not the destination.
// CHECK-LABEL: func @fuse_into_scatter
//       CHECK:   %[[FILLED:.*]] = linalg.fill
//       CHECK:   scf.for {{.*}} iter_args(%[[DEST:.*]] = %[[FILLED]])
//       CHECK:     %[[ROWS:.*]] = tensor.gather {{.*}} -> tensor<2x1x8xf32>
//       CHECK:     tensor.scatter %[[ROWS]] into %[[DEST]]
func.func @fuse_into_scatter(%from: tensor<9x8xf32>, %to: tensor<9x8xf32>, %ids: tensor<6x1xi32>, %x: f32) -> tensor<9x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%to : tensor<9x8xf32>) -> tensor<9x8xf32>
  %1 = tensor.gather %from[%ids] gather_dims([0]) : (tensor<9x8xf32>, tensor<6x1xi32>) -> tensor<6x1x8xf32>
  %2 = tensor.scatter %1 into %0[%ids] scatter_dims([0]) unique {root}
      : (tensor<6x1x8xf32>, tensor<9x8xf32>, tensor<6x1xi32>) -> tensor<9x8xf32>
  return %2 : tensor<9x8xf32>
}

// CHECK-LABEL: func @fuse_scatter_by_columns
//       CHECK:   scf.for
//       CHECK:     tensor.scatter {{.*}} -> tensor<2x?xf32>
func.func @fuse_scatter_by_columns(%columns: tensor<3x8xf32>, %table: tensor<8x?xf32>, %ids: tensor<3x1xi32>, %init: tensor<8x?xf32>) -> tensor<8x?xf32> {
  %0 = tensor.scatter %columns into %table[%ids] scatter_dims([1]) unique
      : (tensor<3x8xf32>, tensor<8x?xf32>, tensor<3x1xi32>) -> tensor<8x?xf32>
  %1 = linalg.exp {root} ins(%0 : tensor<8x?xf32>) outs(%init : tensor<8x?xf32>) -> tensor<8x?xf32>
  return %1 : tensor<8x?xf32>
}

// CHECK-LABEL: func @tile_cuts_scattered_dimension
//       CHECK:   tensor.scatter
//       CHECK:   scf.for
//   CHECK-NOT:   tensor.scatter
func.func @tile_cuts_scattered_dimension(%rows: tensor<3x8xf32>, %table: tensor<8x8xf32>, %ids: tensor<3x1xi32>, %init: tensor<8x8xf32>)
    -> (tensor<8x8xf32>, tensor<8x8xf32>) {
  %0 = tensor.scatter %rows into %table[%ids] scatter_dims([0]) unique
      : (tensor<3x8xf32>, tensor<8x8xf32>, tensor<3x1xi32>) -> tensor<8x8xf32>
  %1 = linalg.exp {root} ins(%0 : tensor<8x8xf32>) outs(%init : tensor<8x8xf32>) -> tensor<8x8xf32>
  return %0, %1 : tensor<8x8xf32>, tensor<8x8xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %ops = transform.structured.match attributes {root} in %root : (!transform.any_op) -> !transform.any_op
    %tiled:2 = transform.structured.fuse %ops [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @fuse_scatter_as_consumer
//  CHECK-SAME:   %[[TABLE:[^:]*]]: tensor<9x8xf32>
//       CHECK:   scf.for {{.*}} %[[DEST:[^ ]*]] = %[[TABLE]])
//       CHECK:     %[[ROWS:.*]] = linalg.exp
//       CHECK:     tensor.scatter %[[ROWS]] into %[[DEST]]
func.func @fuse_scatter_as_consumer(%rows: tensor<6x8xf32>, %table: tensor<9x8xf32>, %ids: tensor<6x1xi32>) -> tensor<9x8xf32> {
  %0 = linalg.exp ins(%rows : tensor<6x8xf32>) outs(%rows : tensor<6x8xf32>) -> tensor<6x8xf32>
  %1 = tensor.scatter %0 into %table[%ids] scatter_dims([0]) unique
      : (tensor<6x8xf32>, tensor<9x8xf32>, tensor<6x1xi32>) -> tensor<9x8xf32>
  return %1 : tensor<9x8xf32>
}

// A cast does not fold into a scatter, whose types must match exactly.
// CHECK-LABEL: func @cast_of_source
//       CHECK:   %[[CAST:.*]] = tensor.cast
//       CHECK:   tensor.scatter %[[CAST]]
func.func @cast_of_source(%rows: tensor<6x8xf32>, %table: tensor<9x?xf32>, %ids: tensor<6x1xi32>) -> tensor<9x?xf32> {
  %0 = tensor.cast %rows : tensor<6x8xf32> to tensor<6x?xf32>
  %1 = tensor.scatter %0 into %table[%ids] scatter_dims([0]) unique
      : (tensor<6x?xf32>, tensor<9x?xf32>, tensor<6x1xi32>) -> tensor<9x?xf32>
  return %1 : tensor<9x?xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %exp = transform.structured.match ops{["linalg.exp"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %exp tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %slice = transform.structured.match ops{["tensor.insert_slice"]} in %loop : (!transform.any_op) -> !transform.any_op
    %a, %b = transform.test.fuse_consumer %slice in (%loop)
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @table_is_computed_once
//       CHECK:   %[[TABLE:.*]] = linalg.log
//       CHECK:   scf.for
//       CHECK:     tensor.gather %[[TABLE]][{{.*}} -> tensor<2x4xf32>
func.func @table_is_computed_once(%x: tensor<9x4xf32>, %ids: tensor<4x1xi32>, %init: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = linalg.log ins(%x : tensor<9x4xf32>) outs(%x : tensor<9x4xf32>) -> tensor<9x4xf32>
  %1 = tensor.gather %0[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<4x1xi32>) -> tensor<4x4xf32>
  %2 = linalg.exp {root} ins(%1 : tensor<4x4xf32>) outs(%init : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %2 : tensor<4x4xf32>
}

// CHECK-LABEL: func @empty_table
//       CHECK:   tensor.gather
//       CHECK:   scf.for
//   CHECK-NOT:   tensor.gather
func.func @empty_table(%table: tensor<0x4xf32>, %ids: tensor<?x1xi32>, %init: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<0x4xf32>, tensor<?x1xi32>) -> tensor<?x4xf32>
  %1 = linalg.exp {root} ins(%0 : tensor<?x4xf32>) outs(%init : tensor<?x4xf32>) -> tensor<?x4xf32>
  return %1 : tensor<?x4xf32>
}

// CHECK-LABEL: func @initial_value_of_tiled_reduction
//       CHECK:   %[[ROWS:.*]] = tensor.gather
//       CHECK:   scf.for {{.*}} iter_args(%[[SUM:.*]] = %[[ROWS]])
//       CHECK:     linalg.reduce {{.*}} outs(%[[SUM]] :
func.func @initial_value_of_tiled_reduction(%table: tensor<9x4xf32>, %ids: tensor<3x1xi32>, %x: tensor<6x3x4xf32>) -> tensor<3x4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<3x1xi32>) -> tensor<3x4xf32>
  %1 = linalg.reduce { arith.addf } ins(%x : tensor<6x3x4xf32>) outs(%0 : tensor<3x4xf32>) dimensions = [0] {root}
  return %1 : tensor<3x4xf32>
}

// CHECK-LABEL: func @initial_value_of_whole_reduction
//       CHECK:   scf.for
//       CHECK:     %[[ROWS:.*]] = tensor.gather {{.*}} -> tensor<2x4xf32>
//       CHECK:     linalg.reduce {{.*}} outs(%[[ROWS]] :
func.func @initial_value_of_whole_reduction(%table: tensor<9x4xf32>, %ids: tensor<6x1xi32>, %x: tensor<6x3x4xf32>) -> tensor<6x4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<6x1xi32>) -> tensor<6x4xf32>
  %1 = linalg.reduce { arith.addf } ins(%x : tensor<6x3x4xf32>) outs(%0 : tensor<6x4xf32>) dimensions = [1] {root}
  return %1 : tensor<6x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %ops = transform.structured.match attributes {root} in %root : (!transform.any_op) -> !transform.any_op
    %tiled:2 = transform.structured.fuse %ops [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @gather_into_loop
//       CHECK:   scf.forall
//       CHECK:     %[[ROWS:.*]] = tensor.gather {{.*}} -> tensor<2x4xf32>
//       CHECK:     tensor.parallel_insert_slice %[[ROWS]]
func.func @gather_into_loop(%table: tensor<9x4xf32>, %ids: tensor<4x1xi32>, %init: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<4x1xi32>) -> tensor<4x4xf32>
  %1 = scf.forall (%i) = (0) to (4) step (2) shared_outs(%out = %init) -> tensor<4x4xf32> {
    %2 = tensor.extract_slice %0[%i, 0] [2, 4] [1, 1] : tensor<4x4xf32> to tensor<2x4xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %out[%i, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x4xf32>
    }
  }
  return %1 : tensor<4x4xf32>
}

// CHECK-LABEL: func @strided_slice_is_no_tile
//       CHECK:   scf.forall
//       CHECK:     %[[ROWS:.*]] = tensor.gather {{.*}} -> tensor<4x4xf32>
//       CHECK:     tensor.extract_slice %[[ROWS]]{{.*}} [2, 4] [2, 1]
func.func @strided_slice_is_no_tile(%table: tensor<9x4xf32>, %ids: tensor<4x1xi32>, %init: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<4x1xi32>) -> tensor<4x4xf32>
  %1 = scf.forall (%i) in (2) shared_outs(%out = %init) -> tensor<4x4xf32> {
    %2 = tensor.extract_slice %0[%i, 0] [2, 4] [2, 1] : tensor<4x4xf32> to tensor<2x4xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %out[%i, 0] [2, 4] [2, 1] : tensor<2x4xf32> into tensor<4x4xf32>
    }
  }
  return %1 : tensor<4x4xf32>
}

// Another thread overwrites the part of the shared tensor that one would read.
// CHECK-LABEL: func @scatter_keeps_its_destination
//  CHECK-SAME:   %[[TABLE:[^:]*]]: tensor<4x4xf32>
//       CHECK:   scf.forall
//       CHECK:     %[[COLUMN:.*]] = tensor.extract_slice %[[TABLE]]
//       CHECK:     tensor.scatter %{{.*}} into %[[COLUMN]]
func.func @scatter_keeps_its_destination(%rows: tensor<2x4xf32>, %table: tensor<4x4xf32>, %ids: tensor<2x1xi32>) -> tensor<4x4xf32> {
  %0 = tensor.scatter %rows into %table[%ids] scatter_dims([0]) unique
      : (tensor<2x4xf32>, tensor<4x4xf32>, tensor<2x1xi32>) -> tensor<4x4xf32>
  %1 = scf.forall (%i) in (4) shared_outs(%out = %table) -> tensor<4x4xf32> {
    %2 = tensor.extract_slice %0[0, %i] [4, 1] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %out[%i, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<4x4xf32>
    }
  }
  return %1 : tensor<4x4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %functions = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.foreach %functions : !transform.any_op {
    ^bb0(%function: !transform.any_op):
      %op = transform.structured.match ops{["tensor.gather", "tensor.scatter"]} in %function : (!transform.any_op) -> !transform.any_op
      %loop = transform.structured.match ops{["scf.forall"]} in %function : (!transform.any_op) -> !transform.any_op
      %fused:2 = transform.structured.fuse_into_containing_op %op into %loop
          : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    }
    transform.yield
  }
}

// -----

// The verifier lets the result differ from the destination, which then cannot
// stand for it.

// CHECK-LABEL: func @unlike_destination
//       CHECK:   %[[SCATTER:.*]] = tensor.scatter
//       CHECK:   tensor.dim %[[SCATTER]]
//       CHECK:   linalg.unpack {{.*}} into %[[SCATTER]]
func.func @unlike_destination(%source: tensor<2x1xf32>, %dest: tensor<8xf32>, %indices: tensor<2x1xindex>,
                              %packed: tensor<?x1x2x2xf32>) -> (index, tensor<?x2xf32>) {
  %c0 = arith.constant 0 : index
  %0 = tensor.scatter %source into %dest[%indices] scatter_dims([0]) unique
      : (tensor<2x1xf32>, tensor<8xf32>, tensor<2x1xindex>) -> tensor<?x2xf32>
  %rows = tensor.dim %0, %c0 : tensor<?x2xf32>
  %1 = linalg.unpack %packed inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %0
      : tensor<?x1x2x2xf32> -> tensor<?x2xf32>
  return %rows, %1 : index, tensor<?x2xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
