// DEFINE: %{run} = mlir-opt -test-transform-dialect-erase-schedule -convert-elementwise-to-linalg \
// DEFINE:   -one-shot-bufferize=bufferize-function-boundaries -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s
// RUN: mlir-opt %s -transform-interpreter -canonicalize | %{run}

// The tile size is at most that of an inner tile, but is 3. So a tile may start
// inside an inner tile.

func.func @unpack(%source: tensor<2x8xi32>, %dest: tensor<15xi32>, %wanted: index) -> tensor<15xi32> {
  %size = affine.min affine_map<(d0) -> (d0, 8)>(%wanted)
  %r = linalg.unpack %source inner_dims_pos = [0] inner_tiles = [8] into %dest : tensor<2x8xi32> -> tensor<15xi32>
  return %r : tensor<15xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %source = arith.constant dense<[[0, 1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14, 15]]> : tensor<2x8xi32>
  %dest = arith.constant dense<-1> : tensor<15xi32>
  %r = call @unpack(%source, %dest, %c3) : (tensor<2x8xi32>, tensor<15xi32>, index) -> tensor<15xi32>
  %v = vector.transfer_read %r[%c0], %zero : tensor<15xi32>, vector<15xi32>
  // CHECK: ( 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14 )
  vector.print %v : vector<15xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.unpack"]} in %root : (!transform.any_op) -> !transform.any_op
    %size = transform.structured.match ops{["affine.min"]} in %root : (!transform.any_op) -> !transform.any_op
    %1:2 = transform.structured.tile_using_for %0 tile_sizes [%size]
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    %2 = transform.cast %1#0 : !transform.any_op to !transform.op<"linalg.unpack">
    %3:4 = transform.structured.lower_unpack %2 : (!transform.op<"linalg.unpack">)
        -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">,
            !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}
