// DEFINE: %{layout} = infer-layout-map
// DEFINE: %{bufferize} = mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops \
// DEFINE:   function-boundary-type-conversion=%{layout}"
// DEFINE: %{run} = %{bufferize} | mlir-opt -convert-bufferization-to-memref \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: %{run}
// RUN: %{bufferize} | FileCheck %s --check-prefix=IR
// REDEFINE: %{layout} = identity-layout-map
// RUN: %{run}

!t = tensor<2xi32>

ml_program.global private mutable @global(dense<[3, 4]> : !t) : !t

// IR-LABEL: func private @constant
// IR:         memref.copy
func.func private @constant() -> !t {
  %0 = arith.constant dense<[1, 2]> : !t
  return %0 : !t
}

// IR-LABEL: func private @load
// IR:         memref.copy
func.func private @load() -> !t {
  %0 = ml_program.global_load @global : !t
  return %0 : !t
}

// IR-LABEL: func private @forward
// IR-NOT:     memref.copy
func.func private @forward() -> !t {
  %0 = call @load() : () -> !t
  return %0 : !t
}

// IR-LABEL: func private @only_read
// IR-NOT:     memref.copy
func.func private @only_read() -> !t {
  %0 = arith.constant dense<[5, 6]> : !t
  return %0 : !t
}

// Only the branch with the constant copies.
// IR-LABEL: func private @either
// IR:         scf.if
// IR:           memref.copy
// IR:         else
// IR-NOT:     memref.copy
func.func private @either(%c: i1, %x: i32) -> !t {
  %0 = scf.if %c -> !t {
    %constant = arith.constant dense<[7, 8]> : !t
    scf.yield %constant : !t
  } else {
    %new = tensor.from_elements %x, %x : !t
    scf.yield %new : !t
  }
  return %0 : !t
}

// IR-LABEL: func private @show
func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !t, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

func.func private @overwrite(%t: !t) {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9 : i32
  %0 = tensor.insert %nine into %t[%c0] : !t
  call @show(%0) : (!t) -> ()
  return
}

func.func @main() {
  // CHECK: ( 9, 2 )
  %0 = call @constant() : () -> !t
  call @overwrite(%0) : (!t) -> ()
  // CHECK-NEXT: ( 9, 4 )
  %1 = call @forward() : () -> !t
  call @overwrite(%1) : (!t) -> ()
  // CHECK-NEXT: ( 3, 4 )
  %2 = ml_program.global_load @global : !t
  call @show(%2) : (!t) -> ()
  // CHECK-NEXT: ( 5, 6 )
  %3 = call @only_read() : () -> !t
  call @show(%3) : (!t) -> ()
  // CHECK-NEXT: ( 9, 8 )
  %true = arith.constant true
  %zero = arith.constant 0 : i32
  %4 = call @either(%true, %zero) : (i1, i32) -> !t
  call @overwrite(%4) : (!t) -> ()
  return
}

// The result shares a buffer with a tensor that was written before the call.
// IR-LABEL: func private @argument_or_constant
//   IR-NOT:   memref.copy
//       IR:   return
func.func private @argument_or_constant(%c: i1, %t: tensor<2xi32>) -> tensor<2xi32> {
  %constant = arith.constant dense<3> : tensor<2xi32>
  %r = arith.select %c, %t, %constant : tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func @written_before_call(%c: i1, %t: tensor<2xi32>, %x: i32, %i: index) -> i32 {
  %written = tensor.insert %x into %t[%i] : tensor<2xi32>
  %r = call @argument_or_constant(%c, %written) : (i1, tensor<2xi32>) -> tensor<2xi32>
  %y = tensor.extract %r[%i] : tensor<2xi32>
  return %y : i32
}

// The next iteration writes the result.
// IR-LABEL: func private @carried_constant
//       IR:   memref.copy
//       IR:   return
func.func private @carried_constant() -> !t {
  %constant = arith.constant dense<3> : !t
  return %constant : !t
}

func.func @written_in_next_iteration(%c: i1, %init: !t, %x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %init) -> !t {
    %written = tensor.insert %x into %t[%i] : !t
    %constant = func.call @carried_constant() : () -> !t
    %next = arith.select %c, %constant, %written : !t
    scf.yield %next : !t
  }
  return
}
