// RUN: mlir-opt %s -split-input-file -tensor-lower-gather-scatter \
// RUN:   -verify-diagnostics -cse | FileCheck %s
// RUN: mlir-opt %s -split-input-file -tensor-lower-gather-scatter \
// RUN:   -verify-diagnostics -one-shot-bufferize=bufferize-function-boundaries \
// RUN: | FileCheck %s --check-prefix=BUFFER --implicit-check-not=memref.alloc

// CHECK-LABEL: func @gather_rows
//  CHECK-SAME:   (%[[TABLE:.*]]: tensor<10x?xf32>, %[[IDS:.*]]: tensor<?x1xi8>)
//       CHECK:   %[[N:.*]] = tensor.dim %[[IDS]]
//       CHECK:   %[[C:.*]] = tensor.dim %[[TABLE]]
//       CHECK:   %[[EMPTY:.*]] = tensor.empty(%[[N]], %[[C]]) : tensor<?x1x?xf32>
//       CHECK:   scf.for %[[I:.*]] = %c0 to %[[N]] step %c1 iter_args(%[[OUT:.*]] = %[[EMPTY]])
//       CHECK:     %[[BYTE:.*]] = tensor.extract %[[IDS]][%[[I]], %c0]
//       CHECK:     %[[ID:.*]] = arith.index_castui %[[BYTE]]
//       CHECK:     %[[ROW:.*]] = tensor.extract_slice %[[TABLE]][%[[ID]], 0] [1, %[[C]]]
//       CHECK:     tensor.insert_slice %[[ROW]] into %[[OUT]][%[[I]], 0, 0] [1, 1, %[[C]]]

// BUFFER-LABEL: func @gather_rows
//       BUFFER:   memref.alloc
//       BUFFER:   scf.for
func.func @gather_rows(%table: tensor<10x?xf32>, %ids: tensor<?x1xi8>)
    -> tensor<?x1x?xf32> {
  %r = tensor.gather %table[%ids] gather_dims([0])
      : (tensor<10x?xf32>, tensor<?x1xi8>) -> tensor<?x1x?xf32>
  return %r : tensor<?x1x?xf32>
}

// CHECK-LABEL: func @scatter_elements
//  CHECK-SAME:   (%[[S:.*]]: tensor<2x3xf32>, %[[D:.*]]: tensor<8x8xf32>, %[[IDS:.*]]: tensor
//       CHECK:   scf.for %[[I:.*]] = {{.*}} iter_args(%{{.*}} = %[[D]])
//       CHECK:     scf.for %[[J:.*]] = {{.*}} iter_args(%[[OUT:.*]] = %
//       CHECK:       %[[Y:.*]] = tensor.extract %[[IDS]][%[[I]], %[[J]], %c0]
//       CHECK:       %[[X:.*]] = tensor.extract %[[IDS]][%[[I]], %[[J]], %c1]
//       CHECK:       %[[V:.*]] = tensor.extract %[[S]][%[[I]], %[[J]]]
//       CHECK:       tensor.insert %[[V]] into %[[OUT]][%[[Y]], %[[X]]]
func.func @scatter_elements(%s: tensor<2x3xf32>, %d: tensor<8x8xf32>,
                            %ids: tensor<2x3x2xindex>) -> tensor<8x8xf32> {
  %r = tensor.scatter %s into %d[%ids] scatter_dims([0, 1]) unique
      : (tensor<2x3xf32>, tensor<8x8xf32>, tensor<2x3x2xindex>) -> tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

// CHECK-LABEL: func @unit_sizes
//       CHECK:   tensor.extract_slice {{.*}} [1, 1, 2, 1] {{.*}} to tensor<2xf32>

// BUFFER-LABEL: func @unit_sizes
//       BUFFER:   memref.alloc
func.func @unit_sizes(%s: tensor<1x4x2x1xf32>, %id: tensor<2xindex>)
    -> tensor<1x2xf32> {
  %r = tensor.gather %s[%id] gather_dims([1, 3])
      : (tensor<1x4x2x1xf32>, tensor<2xindex>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// One coordinate needs no loop.
// CHECK-LABEL: func @scatter_one_column
//   CHECK-NOT:   scf.for
//       CHECK:   tensor.insert_slice %{{.*}}[0, %{{.*}}] [8, 1] [1, 1]
func.func @scatter_one_column(%s: tensor<8xf32>, %d: tensor<8x8xf32>,
                              %id: tensor<1xi32>) -> tensor<8x8xf32> {
  %r = tensor.scatter %s into %d[%id] scatter_dims([1]) unique
      : (tensor<8xf32>, tensor<8x8xf32>, tensor<1xi32>) -> tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

// -----

func.func @result_type(%s: tensor<4xf32>, %d: tensor<8xf32>,
                       %ids: tensor<4x1xindex>) -> tensor<9xf32> {
  // expected-error @below {{its result does not have the type of its destination}}
  %r = tensor.scatter %s into %d[%ids] scatter_dims([0]) unique
      : (tensor<4xf32>, tensor<8xf32>, tensor<4x1xindex>) -> tensor<9xf32>
  return %r : tensor<9xf32>
}

// -----

#sparse = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>

func.func @sparse(%s: tensor<8x8xf32, #sparse>, %ids: tensor<1xindex>) {
  // expected-error @below {{its source has an encoding that cannot be sliced}}
  %r = tensor.gather %s[%ids] gather_dims([0])
      : (tensor<8x8xf32, #sparse>, tensor<1xindex>) -> tensor<1x8xf32, #sparse>
  return
}

func.func @sparse_scatter(%s: tensor<1x8xf32, #sparse>,
                          %d: tensor<8x8xf32, #sparse>, %ids: tensor<1xindex>) {
  // expected-error @below {{its source has an encoding that cannot be sliced}}
  %r = tensor.scatter %s into %d[%ids] scatter_dims([0]) unique
      : (tensor<1x8xf32, #sparse>, tensor<8x8xf32, #sparse>, tensor<1xindex>)
      -> tensor<8x8xf32, #sparse>
  return
}
