// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" | %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops analysis-heuristic=top-down" | %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries copy-before-write" | %{run}

!t = tensor<2xi32>
ml_program.global private mutable @g(dense<0> : !t) : !t

func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !t, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

func.func @set() {
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %b : !t
  return
}

func.func @get() -> !t {
  %t = ml_program.global_load @g : !t
  return %t : !t
}

func.func @later_store() {
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  ml_program.global_store @g = %b : !t
  // CHECK: ( 1, 2 )
  func.call @show(%old) : (!t) -> ()
  return
}

func.func @store_in_callee() {
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  call @set() : () -> ()
  // CHECK-NEXT: ( 1, 2 )
  func.call @show(%old) : (!t) -> ()
  return
}

func.func @returned() {
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %a : !t
  %old = call @get() : () -> !t
  ml_program.global_store @g = %b : !t
  // CHECK-NEXT: ( 1, 2 )
  func.call @show(%old) : (!t) -> ()
  return
}

func.func @next_iteration() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  scf.for %i = %c0 to %c3 step %c1 {
    // CHECK-COUNT-3: ( 1, 2 )
    func.call @show(%old) : (!t) -> ()
    ml_program.global_store @g = %b : !t
  }
  return
}

func.func @yielded() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %a : !t
  %last = scf.for %i = %c0 to %c1 step %c1 iter_args(%t = %b) -> !t {
    %old = ml_program.global_load @g : !t
    scf.yield %old : !t
  }
  ml_program.global_store @g = %b : !t
  // CHECK-NEXT: ( 1, 2 )
  func.call @show(%last) : (!t) -> ()
  return
}

func.func @other_block() {
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  cf.br ^store
^show:
  // CHECK-NEXT: ( 1, 2 )
  func.call @show(%old) : (!t) -> ()
  return
^store:
  ml_program.global_store @g = %b : !t
  cf.br ^show
}

func.func @main() {
  call @later_store() : () -> ()
  call @store_in_callee() : () -> ()
  call @returned() : () -> ()
  call @next_iteration() : () -> ()
  call @yielded() : () -> ()
  call @other_block() : () -> ()
  return
}
