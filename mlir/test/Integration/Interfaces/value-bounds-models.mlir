// DEFINE: %{run} = mlir-opt -test-transform-dialect-erase-schedule -convert-elementwise-to-linalg \
// DEFINE:   -one-shot-bufferize=bufferize-function-boundaries -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s
// RUN: mlir-opt %s -canonicalize | %{run}
// RUN: mlir-opt %s -loop-invariant-subset-hoisting -canonicalize | %{run}

// Each function moves an element from one offset to another,
// twice. The offsets are sizes that are equal on some paths only.

func.func @after_select(%p: i1, %t: tensor<?xi32>, %u: tensor<?xi32>, %all: tensor<4xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %chosen = arith.select %p, %t, %u : tensor<?xi32>
  %from = tensor.dim %chosen, %c0 : tensor<?xi32>
  %to = tensor.dim %t, %c0 : tensor<?xi32>
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %hundred = arith.constant dense<100> : tensor<1xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%acc = %all) -> tensor<4xi32> {
    %old = tensor.extract_slice %acc[%from] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %new = arith.addi %old, %hundred : tensor<1xi32>
    %next = tensor.insert_slice %new into %acc[%to] [1] [1] : tensor<1xi32> into tensor<4xi32>
    scf.yield %next : tensor<4xi32>
  }
  return %r : tensor<4xi32>
}

func.func @after_branches(%p: i1, %t: tensor<?xi32>, %u: tensor<?xi32>, %all: tensor<4xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %from = scf.execute_region -> index {
    cf.cond_br %p, ^same, ^other
  ^same:
    %sum = arith.addi %t, %u : tensor<?xi32>
    %a = tensor.dim %sum, %c0 : tensor<?xi32>
    scf.yield %a : index
  ^other:
    %b = tensor.dim %u, %c0 : tensor<?xi32>
    scf.yield %b : index
  }
  %to = tensor.dim %t, %c0 : tensor<?xi32>
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %hundred = arith.constant dense<100> : tensor<1xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%acc = %all) -> tensor<4xi32> {
    %old = tensor.extract_slice %acc[%from] [1] [1] : tensor<4xi32> to tensor<1xi32>
    %new = arith.addi %old, %hundred : tensor<1xi32>
    %next = tensor.insert_slice %new into %acc[%to] [1] [1] : tensor<1xi32> into tensor<4xi32>
    scf.yield %next : tensor<4xi32>
  }
  return %r : tensor<4xi32>
}

func.func @print(%t: tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %zero : tensor<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  return
}

func.func @main() {
  %no = arith.constant false
  %one = arith.constant dense<0> : tensor<1xi32>
  %two = arith.constant dense<0> : tensor<2xi32>
  %t = tensor.cast %one : tensor<1xi32> to tensor<?xi32>
  %u = tensor.cast %two : tensor<2xi32> to tensor<?xi32>
  %all = arith.constant dense<[10, 20, 30, 40]> : tensor<4xi32>

  // CHECK: ( 10, 130, 30, 40 )
  %a = call @after_select(%no, %t, %u, %all) : (i1, tensor<?xi32>, tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
  call @print(%a) : (tensor<4xi32>) -> ()
  // CHECK-NEXT: ( 10, 130, 30, 40 )
  %b = call @after_branches(%no, %t, %u, %all) : (i1, tensor<?xi32>, tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
  call @print(%b) : (tensor<4xi32>) -> ()

  return
}
