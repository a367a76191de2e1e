// Without the pass, these loops need allow-return-allocs-from-loops.

// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -scf-reuse-carried-tensors -one-shot-bufferize="bufferize-function-boundaries" | %{run}

!t = tensor<2xi32>

func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !t, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

func.func @for(%init: !t) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %empty = tensor.empty() : !t
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %init) -> !t {
    %next = linalg.add ins(%t, %t : !t, !t) outs(%empty : !t) -> !t
    scf.yield %next : !t
  }
  return %r : !t
}

func.func @while(%init: !t) -> !t {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %empty = tensor.empty() : !t
  %r = scf.while (%t = %init) : (!t) -> !t {
    %e = tensor.extract %t[%c0] : !t
    %more = arith.cmpi slt, %e, %x : i32
    scf.condition(%more) %t : !t
  } do {
  ^bb0(%t: !t):
    %next = linalg.add ins(%t, %t : !t, !t) outs(%empty : !t) -> !t
    scf.yield %next : !t
  }
  return %r : !t
}

func.func @main() {
  %a = arith.constant dense<[1, 2]> : !t
  %for = call @for(%a) : (!t) -> !t
  // CHECK: ( 8, 16 )
  func.call @show(%for) : (!t) -> ()
  %while = call @while(%a) : (!t) -> !t
  // CHECK-NEXT: ( 16, 32 )
  func.call @show(%while) : (!t) -> ()
  return
}
