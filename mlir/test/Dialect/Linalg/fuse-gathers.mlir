// RUN: mlir-opt %s -linalg-fuse-gathers -canonicalize -cse | FileCheck %s
// RUN: mlir-opt %s -linalg-fuse-gathers -canonicalize -cse \
// RUN:   -tensor-lower-gather-scatter \
// RUN:   -one-shot-bufferize=bufferize-function-boundaries -cse -canonicalize \
// RUN: | FileCheck %s --check-prefix=BUFFER

// CHECK-LABEL: func @experts
//  CHECK-SAME:   (%[[WEIGHTS:[^:]*]]: {{[^%]*}}%[[IDS:[^:]*]]:
//   CHECK-NOT:   tensor.gather
//       CHECK:   scf.for %[[I:.*]] = %c0 to %c2
//       CHECK:     %[[ID:.*]] = tensor.extract %[[IDS]][%[[I]], %c0]
//       CHECK:     %[[ROW:.*]] = arith.index_castui %[[ID]]
//       CHECK:     %[[VIEW:.*]] = tensor.extract_slice %[[WEIGHTS]][%[[ROW]], 0, 0] [1, 16, 32]
//       CHECK:     linalg.batch_vecmat ins(%{{.*}}, %[[VIEW]] :

// BUFFER-LABEL: func @experts
//   BUFFER-NOT:   memref.{{alloc|copy}}
//       BUFFER:   return
func.func @experts(%weights: tensor<8x16x32xf32>, %ids: tensor<2x1xi32>,
                   %x: tensor<2x16xf32>, %init: tensor<2x32xf32>) -> tensor<2x32xf32> {
  %0 = tensor.gather %weights[%ids] gather_dims([0])
      : (tensor<8x16x32xf32>, tensor<2x1xi32>) -> tensor<2x16x32xf32>
  %1 = linalg.batch_vecmat ins(%x, %0 : tensor<2x16xf32>, tensor<2x16x32xf32>)
      outs(%init : tensor<2x32xf32>) -> tensor<2x32xf32>
  return %1 : tensor<2x32xf32>
}

#batch = affine_map<(n, w, c) -> (n, w)>
#all = affine_map<(n, w, c) -> (n, w, c)>

// CHECK-LABEL: func @embedding_bag
//  CHECK-SAME:   (%[[TABLE:[^:]*]]: {{[^%]*}}%[[IDS:[^:]*]]:
//       CHECK:   scf.for %[[BAG:.*]] = %c0 to %c4
//       CHECK:     %[[START:.*]] = vector.transfer_read
//       CHECK:     %[[SUM:.*]] = scf.for %[[I:.*]] = %c0 to %c8 {{.*}} = %[[START]]) -> (vector<16xf32>)
//       CHECK:       %[[FIRST:.*]] = arith.muli %[[BAG]], %c8
//       CHECK:       %[[NUMBER:.*]] = arith.addi %[[FIRST]], %[[I]]
//       CHECK:       tensor.extract %[[IDS]][%c0, %[[NUMBER]]]
//       CHECK:       %[[VIEW:.*]] = tensor.extract_slice %[[TABLE]][0, %{{.*}}, 0] [1, 1, 16]
//       CHECK:       vector.transfer_read %[[VIEW]]
//  CHECK-NEXT:       arith.sitofp
//  CHECK-NEXT:       arith.addf
//       CHECK:     vector.transfer_write %[[SUM]]

// BUFFER-LABEL: func @embedding_bag
//   BUFFER-NOT:   memref.{{alloc|copy}}
//       BUFFER:   return
func.func @embedding_bag(%table: tensor<1x100x16xi8>, %ids: tensor<1x32xi32>,
                         %init: tensor<4x16xf32>) -> tensor<4x16xf32> {
  %bytes = tensor.empty() : tensor<1x32x16xi8>
  %0 = linalg.generic {indexing_maps = [#batch, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%ids : tensor<1x32xi32>) outs(%bytes : tensor<1x32x16xi8>) {
  ^bb0(%id: i32, %out: i8):
    %n = linalg.index 0 : index
    %k = arith.index_cast %id : i32 to index
    %c = linalg.index 2 : index
    %element = tensor.extract %table[%n, %k, %c] : tensor<1x100x16xi8>
    linalg.yield %element : i8
  } -> tensor<1x32x16xi8>
  %floats = tensor.empty() : tensor<1x32x16xf32>
  %1 = linalg.generic {indexing_maps = [#all, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%0 : tensor<1x32x16xi8>) outs(%floats : tensor<1x32x16xf32>) {
  ^bb0(%in: i8, %out: f32):
    %float = arith.sitofp %in : i8 to f32
    linalg.yield %float : f32
  } -> tensor<1x32x16xf32>
  %2 = tensor.collapse_shape %1 [[0, 1], [2]] : tensor<1x32x16xf32> into tensor<32x16xf32>
  %3 = tensor.expand_shape %2 [[0, 1], [2]] output_shape [4, 8, 16] : tensor<32x16xf32> into tensor<4x8x16xf32>
  %4 = linalg.reduce { arith.addf } ins(%3 : tensor<4x8x16xf32>) outs(%init : tensor<4x16xf32>) dimensions = [1]
  return %4 : tensor<4x16xf32>
}

// CHECK-LABEL: func @no_vectors
//   CHECK-NOT:   vector
//       CHECK:   linalg.reduce {{.*}} tensor<1x512xf32>
//   CHECK-NOT:   vector
//       CHECK:   linalg.reduce {{.*}} tensor<1x8xi1>
func.func @no_vectors(%long: tensor<9x512xf32>, %bits: tensor<9x8xi1>, %ids: tensor<3x1xindex>,
    %sum: tensor<512xf32>, %any: tensor<8xi1>) -> (tensor<512xf32>, tensor<8xi1>) {
  %0 = tensor.gather %long[%ids] gather_dims([0]) : (tensor<9x512xf32>, tensor<3x1xindex>) -> tensor<3x512xf32>
  %1 = linalg.reduce { arith.addf } ins(%0 : tensor<3x512xf32>) outs(%sum : tensor<512xf32>) dimensions = [0]
  %2 = tensor.gather %bits[%ids] gather_dims([0]) : (tensor<9x8xi1>, tensor<3x1xindex>) -> tensor<3x8xi1>
  %3 = linalg.reduce { arith.ori } ins(%2 : tensor<3x8xi1>) outs(%any : tensor<8xi1>) dimensions = [0]
  return %1, %3 : tensor<512xf32>, tensor<8xi1>
}

// CHECK-LABEL: func @weighted_bag
//       CHECK:   scf.for {{.*}} -> (vector<4xf32>)
//       CHECK:     vector.broadcast %{{.*}} : f32 to vector<4xf32>
func.func @weighted_bag(%table: tensor<9x4xf32>, %ids: tensor<3x1xindex>, %weights: tensor<3xf32>,
                        %init: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  %1 = linalg.generic {
      indexing_maps = [affine_map<(i, c) -> (i, c)>, affine_map<(i, c) -> (i)>, affine_map<(i, c) -> (c)>],
      iterator_types = ["reduction", "parallel"]}
      ins(%0, %weights : tensor<3x4xf32>, tensor<3xf32>) outs(%init : tensor<4xf32>) {
  ^bb0(%x: f32, %weight: f32, %sum: f32):
    %product = arith.mulf %x, %weight : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// BUFFER-LABEL: func @two_gathers_two_readers
//   BUFFER-NOT:   memref.{{alloc|copy}}
//       BUFFER:   return
func.func @two_gathers_two_readers(%table: tensor<?x?xf32>, %a: tensor<?x1xindex>, %b: tensor<?x1xindex>,
    %products: tensor<?x?xf32>, %sums: tensor<?xf32>) -> (tensor<?x?xf32>, tensor<?xf32>) {
  %0 = tensor.gather %table[%a] gather_dims([0]) : (tensor<?x?xf32>, tensor<?x1xindex>) -> tensor<?x?xf32>
  %1 = tensor.gather %table[%b] gather_dims([0]) : (tensor<?x?xf32>, tensor<?x1xindex>) -> tensor<?x?xf32>
  %2 = linalg.mul ins(%0, %1 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%products : tensor<?x?xf32>) -> tensor<?x?xf32>
  %3 = linalg.reduce { arith.addf } ins(%0 : tensor<?x?xf32>) outs(%sums : tensor<?xf32>) dimensions = [1]
  return %2, %3 : tensor<?x?xf32>, tensor<?xf32>
}

#rows = affine_map<(w, c) -> (w, c)>
#scale = affine_map<(w, c) -> (0, 0)>

// The second op takes only its shape from the first, and the reshape its size.
// BUFFER-LABEL: func @dequantized_dynamic_bag
//   BUFFER-NOT:   memref.{{alloc|copy}}
//       BUFFER:   return
func.func @dequantized_dynamic_bag(%table: tensor<100x16xi8>, %ids: tensor<?x1xi32>,
    %scale: tensor<1x1xf32>, %init: tensor<?x16xf32>) -> tensor<?x16xf32> {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<100x16xi8>, tensor<?x1xi32>) -> tensor<?x16xi8>
  %n = tensor.dim %0, %c0 : tensor<?x16xi8>
  %floats = tensor.empty(%n) : tensor<?x16xf32>
  %1 = linalg.generic {indexing_maps = [#rows, #rows], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<?x16xi8>) outs(%floats : tensor<?x16xf32>) {
  ^bb0(%in: i8, %out: f32):
    %float = arith.sitofp %in : i8 to f32
    linalg.yield %float : f32
  } -> tensor<?x16xf32>
  %2 = linalg.generic {indexing_maps = [#rows, #scale, #rows], iterator_types = ["parallel", "parallel"]}
      ins(%1, %scale : tensor<?x16xf32>, tensor<1x1xf32>) outs(%1 : tensor<?x16xf32>) {
  ^bb0(%in: f32, %factor: f32, %out: f32):
    %product = arith.mulf %in, %factor : f32
    linalg.yield %product : f32
  } -> tensor<?x16xf32>
  %count = tensor.dim %2, %c0 : tensor<?x16xf32>
  %bags = arith.divui %count, %c8 : index
  %3 = tensor.expand_shape %2 [[0, 1], [2]] output_shape [%bags, 8, 16] : tensor<?x16xf32> into tensor<?x8x16xf32>
  %4 = linalg.reduce { arith.addf } ins(%3 : tensor<?x8x16xf32>) outs(%init : tensor<?x16xf32>) dimensions = [1]
  return %4 : tensor<?x16xf32>
}

// CHECK-LABEL: func @rows_are_returned
//       CHECK:   tensor.gather
//   CHECK-NOT:   scf.for
func.func @rows_are_returned(%table: tensor<9x4xf32>, %ids: tensor<3x1xindex>, %init: tensor<4xf32>)
    -> (tensor<3x4xf32>, tensor<4xf32>) {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  %1 = linalg.reduce { arith.addf } ins(%0 : tensor<3x4xf32>) outs(%init : tensor<4xf32>) dimensions = [0]
  return %0, %1 : tensor<3x4xf32>, tensor<4xf32>
}

// CHECK-LABEL: func @row_is_written
//       CHECK:   tensor.gather
func.func @row_is_written(%table: tensor<9x4xf32>, %ids: tensor<3x1xindex>, %i: index, %x: f32) -> tensor<4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  %1 = tensor.extract_slice %0[%i, 0] [1, 4] [1, 1] : tensor<3x4xf32> to tensor<4xf32>
  %2 = tensor.insert %x into %1[%i] : tensor<4xf32>
  return %2 : tensor<4xf32>
}

// CHECK-LABEL: func @inner_loop_chooses_the_row
//       CHECK:   tensor.gather
//  CHECK-NEXT:   linalg.matmul
func.func @inner_loop_chooses_the_row(%table: tensor<9x4xf32>, %ids: tensor<3x1xindex>,
    %x: tensor<2x3xf32>, %init: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  %1 = linalg.matmul ins(%x, %0 : tensor<2x3xf32>, tensor<3x4xf32>) outs(%init : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// CHECK-LABEL: func @table_is_updated_first
//       CHECK:   tensor.gather
//  CHECK-NEXT:   tensor.scatter
func.func @table_is_updated_first(%table: tensor<9x4xf32>, %ids: tensor<3x1xindex>,
    %rows: tensor<3x4xf32>, %init: tensor<4xf32>) -> (tensor<9x4xf32>, tensor<4xf32>) {
  %0 = tensor.gather %table[%ids] gather_dims([0]) : (tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  %1 = tensor.scatter %rows into %table[%ids] scatter_dims([0]) unique
      : (tensor<3x4xf32>, tensor<9x4xf32>, tensor<3x1xindex>) -> tensor<9x4xf32>
  %2 = linalg.reduce { arith.addf } ins(%0 : tensor<3x4xf32>) outs(%init : tensor<4xf32>) dimensions = [0]
  return %1, %2 : tensor<9x4xf32>, tensor<4xf32>
}
