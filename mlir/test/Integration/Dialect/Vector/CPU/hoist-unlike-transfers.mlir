// RUN: mlir-opt %s -loop-invariant-subset-hoisting \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -lower-vector-mask -convert-vector-to-scf=full-unroll -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -loop-invariant-subset-hoisting | FileCheck %s --check-prefix=IR

!t = tensor<2x2xi32>
!v = vector<2x2xi32>

func.func @mask_operand(%t: !t, %mask: vector<2x2xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i32
  %step = arith.constant dense<[[10, 20], [30, 40]]> : !v
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%u = %t) -> !t {
    %old = vector.transfer_read %u[%c0, %c0], %pad, %mask : !t, !v
    %new = arith.addi %old, %step : !v
    %w = vector.transfer_write %new, %u[%c0, %c0] : !v, !t
    scf.yield %w : !t
  }
  %all = vector.transfer_read %r[%c0, %c0], %pad : !t, !v
  vector.print %all : !v
  return
}

func.func @mask_op(%t: !t, %mask: vector<2x2xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i32
  %step = arith.constant dense<[[10, 20], [30, 40]]> : !v
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%u = %t) -> !t {
    %old = vector.mask %mask { vector.transfer_read %u[%c0, %c0], %pad : !t, !v } : vector<2x2xi1> -> !v
    %new = arith.addi %old, %step : !v
    %w = vector.transfer_write %new, %u[%c0, %c0] : !v, !t
    scf.yield %w : !t
  }
  %all = vector.transfer_read %r[%c0, %c0], %pad : !t, !v
  vector.print %all : !v
  return
}

func.func @transposed(%t: !t, %mask: vector<2x2xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i32
  %step = arith.constant dense<[[10, 20], [30, 40]]> : !v
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%u = %t) -> !t {
    %old = vector.transfer_read %u[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : !t, !v
    %new = arith.addi %old, %step : !v
    %w = vector.transfer_write %new, %u[%c0, %c0] : !v, !t
    scf.yield %w : !t
  }
  %all = vector.transfer_read %r[%c0, %c0], %pad : !t, !v
  vector.print %all : !v
  return
}

// IR-LABEL: func @same_mask
//       IR:   vector.transfer_read
//  IR-NEXT:   scf.for
func.func @same_mask(%t: !t, %mask: vector<2x2xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i32
  %step = arith.constant dense<[[10, 20], [30, 40]]> : !v
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%u = %t) -> !t {
    %old = vector.transfer_read %u[%c0, %c0], %pad, %mask : !t, !v
    %new = arith.addi %old, %step : !v
    %w = vector.transfer_write %new, %u[%c0, %c0], %mask : !v, !t
    scf.yield %w : !t
  }
  %all = vector.transfer_read %r[%c0, %c0], %pad : !t, !v
  vector.print %all : !v
  return
}

func.func @main() {
  %t = arith.constant dense<[[1, 2], [3, 4]]> : !t
  %mask = vector.constant_mask [2, 1] : vector<2x2xi1>
  // CHECK: ( ( 21, 20 ), ( 63, 40 ) )
  call @mask_operand(%t, %mask) : (!t, vector<2x2xi1>) -> ()
  // CHECK-NEXT: ( ( 21, 20 ), ( 63, 40 ) )
  call @mask_op(%t, %mask) : (!t, vector<2x2xi1>) -> ()
  // CHECK-NEXT: ( ( 21, 52 ), ( 53, 84 ) )
  call @transposed(%t, %mask) : (!t, vector<2x2xi1>) -> ()
  // CHECK-NEXT: ( ( 21, 2 ), ( 63, 4 ) )
  call @same_mask(%t, %mask) : (!t, vector<2x2xi1>) -> ()
  return
}

// IR-LABEL: func @equal_constant_masks
//       IR:   vector.transfer_read
//       IR:   scf.for
func.func @equal_constant_masks(%init: tensor<2xi32>, %n: index, %padding: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = arith.constant dense<true> : vector<2xi1>
  %b = arith.constant dense<true> : vector<2xi1>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %init) -> tensor<2xi32> {
    %v = vector.transfer_read %t[%c0], %padding, %a : tensor<2xi32>, vector<2xi32>
    %sum = arith.addi %v, %v : vector<2xi32>
    %next = vector.transfer_write %sum, %t[%c0], %b : vector<2xi32>, tensor<2xi32>
    scf.yield %next : tensor<2xi32>
  }
  return %r : tensor<2xi32>
}
