// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" | %{run}

!t = tensor<2xi32>
ml_program.global private mutable @g(dense<0> : !t) : !t

func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !t, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %a : !t
  %first = ml_program.global_load @g : !t
  // CHECK: ( 1, 2 )
  func.call @show(%first) : (!t) -> ()

  // The operand is still needed after the store.
  %t = tensor.insert %x into %b[%c0] : !t
  ml_program.global_store @g = %t : !t
  %second = ml_program.global_load @g : !t
  // CHECK-NEXT: ( 9, 4 )
  func.call @show(%second) : (!t) -> ()
  // CHECK-NEXT: ( 9, 4 )
  func.call @show(%t) : (!t) -> ()
  return
}
