// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-linalg-to-loops -scf-forall-to-for -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @print(%t: tensor<2xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : tensor<2xi32>, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

// In the loop over the reduction, the fill would erase the sum so far.
func.func @initial_value(%a: tensor<2x4xi32>, %x: tensor<4xi32>) {
  %zero = arith.constant 0 : i32
  %empty = tensor.empty() : tensor<2xi32>
  %init = linalg.fill ins(%zero : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  %r = linalg.matvec ins(%a, %x : tensor<2x4xi32>, tensor<4xi32>)
      outs(%init : tensor<2xi32>) -> tensor<2xi32>
  call @print(%r) : (tensor<2xi32>) -> ()
  return
}

// A tile of the sum would hold neighbors, not every second element.
func.func @strided(%x: tensor<4xi32>) {
  %empty = tensor.empty() : tensor<4xi32>
  %sum = linalg.add ins(%x, %x : tensor<4xi32>, tensor<4xi32>)
      outs(%empty : tensor<4xi32>) -> tensor<4xi32>
  scf.forall (%i) in (1) {
    %slice = tensor.extract_slice %sum[%i] [2] [2] : tensor<4xi32> to tensor<2xi32>
    func.call @print(%slice) : (tensor<2xi32>) -> ()
  }
  return
}

// The loop starts from the producer's second result, which adds to %b.
func.func @second_result(%a: tensor<2xi32>, %b: tensor<2xi32>) {
  %p:2 = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]} outs(%a, %b : tensor<2xi32>, tensor<2xi32>) {
  ^bb0(%x: i32, %y: i32):
    %twice = arith.addi %y, %y : i32
    linalg.yield %x, %twice : i32, i32
  } -> (tensor<2xi32>, tensor<2xi32>)
  %r = scf.forall (%i) in (2) shared_outs(%out = %p#1) -> tensor<2xi32> {
    %slice = tensor.extract_slice %out[%i] [1] [1] : tensor<2xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %slice into %out[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  call @print(%r) : (tensor<2xi32>) -> ()
  return
}

// A strided slice of the loop's output is refused.
func.func @strided_output(%x: tensor<4xi32>) {
  %squares = linalg.mul ins(%x, %x : tensor<4xi32>, tensor<4xi32>)
      outs(%x : tensor<4xi32>) -> tensor<4xi32>
  %r = scf.forall (%i) in (2) shared_outs(%out = %squares) -> tensor<4xi32> {
    %slice = tensor.extract_slice %out[%i] [2] [2] : tensor<4xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %slice into %out[%i] [2] [2] : tensor<2xi32> into tensor<4xi32>
    }
  }
  %end = tensor.extract_slice %r[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
  call @print(%end) : (tensor<2xi32>) -> ()
  return
}

func.func @main() {
  %a = arith.constant dense<[[1, 1, 1, 1], [2, 2, 2, 2]]> : tensor<2x4xi32>
  %x = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  // CHECK: ( 10, 20 )
  call @initial_value(%a, %x) : (tensor<2x4xi32>, tensor<4xi32>) -> ()
  // CHECK-NEXT: ( 2, 6 )
  call @strided(%x) : (tensor<4xi32>) -> ()
  %first = arith.constant dense<[1, 2]> : tensor<2xi32>
  %second = arith.constant dense<[30, 40]> : tensor<2xi32>
  // CHECK-NEXT: ( 60, 80 )
  call @second_result(%first, %second) : (tensor<2xi32>, tensor<2xi32>) -> ()
  // CHECK-NEXT: ( 9, 16 )
  call @strided_output(%x) : (tensor<4xi32>) -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %matvec = transform.structured.match ops{["linalg.matvec"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tile, %loop = transform.structured.fuse %matvec [0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %add = transform.structured.match ops{["linalg.add"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.match ops{["linalg.generic"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %all = transform.structured.match ops{["scf.forall"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %forall:3 = transform.split_handle %all
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %direct:2 = transform.structured.fuse_into_containing_op %add into %forall#0
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    %carried:2 = transform.structured.fuse_into_containing_op %generic into %forall#1
        : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %mul = transform.structured.match ops{["linalg.mul"]} in %module
          : (!transform.any_op) -> !transform.any_op
      %refused:2 = transform.structured.fuse_into_containing_op %mul into %forall#2
          : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    }
    transform.yield
  }
}
