// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds{use-arith-ops}))' \
// RUN: | mlir-opt -loop-invariant-subset-hoisting -arith-expand \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Each loop doubles one slice and squares another, twice. The slices share the
// first element, which must go 1, 2, 4, 8, 64, so neither may be hoisted.

func.func @negative_stride() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %init = arith.constant dense<1> : tensor<8xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %init) -> tensor<8xi32> {
    %a = tensor.extract_slice %t[3] [4] [-1] : tensor<8xi32> to tensor<4xi32>
    %doubled = linalg.add ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%a : tensor<4xi32>) -> tensor<4xi32>
    %u = tensor.insert_slice %doubled into %t[3] [4] [-1] : tensor<4xi32> into tensor<8xi32>
    %b = tensor.extract_slice %u[0] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %squared = linalg.mul ins(%b, %b : tensor<2xi32>, tensor<2xi32>) outs(%b : tensor<2xi32>) -> tensor<2xi32>
    %v = tensor.insert_slice %squared into %u[0] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %v : tensor<8xi32>
  }
  %first = tensor.extract %r[%c0] : tensor<8xi32>
  return %first : i32
}

func.func @empty_loop(%x: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = affine.min affine_map<(d0) -> (d0, 1)>(%x)
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%arg = %c0) -> index {
    scf.yield %i : index
  }
  %sum = arith.addi %n, %last : index
  %offset = arith.subi %sum, %last : index
  %init = arith.constant dense<1> : tensor<8xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %init) -> tensor<8xi32> {
    %a = tensor.extract_slice %t[%offset] [1] [1] : tensor<8xi32> to tensor<1xi32>
    %doubled = linalg.add ins(%a, %a : tensor<1xi32>, tensor<1xi32>) outs(%a : tensor<1xi32>) -> tensor<1xi32>
    %u = tensor.insert_slice %doubled into %t[%offset] [1] [1] : tensor<1xi32> into tensor<8xi32>
    %b = tensor.extract_slice %u[0] [1] [1] : tensor<8xi32> to tensor<1xi32>
    %squared = linalg.mul ins(%b, %b : tensor<1xi32>, tensor<1xi32>) outs(%b : tensor<1xi32>) -> tensor<1xi32>
    %v = tensor.insert_slice %squared into %u[0] [1] [1] : tensor<1xi32> into tensor<8xi32>
    scf.yield %v : tensor<8xi32>
  }
  %first = tensor.extract %r[%c0] : tensor<8xi32>
  return %first : i32
}

func.func @reified(%x: index) {
  %div = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%x)
  %mod = affine.apply affine_map<(d0) -> (d0 mod 4)>(%x)
  %0 = "test.reify_bound"(%div) : (index) -> index
  %1 = "test.reify_bound"(%mod) : (index) -> index
  %2 = arith.index_cast %0 : index to i32
  vector.print %2 : i32
  vector.print %1 : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %minus = arith.constant -1 : index
  // CHECK: 64
  %0 = call @negative_stride() : () -> i32
  vector.print %0 : i32
  // CHECK-NEXT: 64
  %1 = call @empty_loop(%c0) : (index) -> i32
  vector.print %1 : i32
  // CHECK-NEXT: -1
  // CHECK-NEXT: 3
  call @reified(%minus) : (index) -> ()
  return
}
