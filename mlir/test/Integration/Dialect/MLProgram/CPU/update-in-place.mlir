// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" | %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops analysis-heuristic=top-down" | %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries copy-before-write" | %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" \
// RUN:   -buffer-deallocation-pipeline | %{run}

!t = tensor<2xi32>
ml_program.global private mutable @g(dense<0> : !t) : !t

func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !t, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

func.func @update(%t: !t) -> !t {
  %c1 = arith.constant 1 : index
  %x = arith.constant 9 : i32
  %u = tensor.insert %x into %t[%c1] : !t
  return %u : !t
}

func.func @show_global() {
  %t = ml_program.global_load @g : !t
  func.call @show(%t) : (!t) -> ()
  return
}

func.func @plain() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  %new = tensor.insert %x into %old[%c0] : !t
  ml_program.global_store @g = %new : !t
  // CHECK: ( 9, 2 )
  call @show_global() : () -> ()
  return
}

func.func @old_value_needed() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  %new = tensor.insert %x into %old[%c0] : !t
  ml_program.global_store @g = %new : !t
  // CHECK-NEXT: ( 1, 2 )
  func.call @show(%old) : (!t) -> ()
  return
}

func.func @callee_reads_before_store() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  %new = tensor.insert %x into %old[%c0] : !t
  // CHECK-NEXT: ( 1, 2 )
  call @show_global() : () -> ()
  ml_program.global_store @g = %new : !t
  return
}

func.func @store_not_reached(%c: i1) {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  %new = tensor.insert %x into %old[%c0] : !t
  scf.if %c {
    ml_program.global_store @g = %new : !t
  }
  // CHECK-NEXT: ( 1, 2 )
  call @show_global() : () -> ()
  return
}

func.func @write_after_store() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  %new = tensor.insert %x into %old[%c0] : !t
  ml_program.global_store @g = %new : !t
  %more = call @update(%new) : (!t) -> !t
  // CHECK-NEXT: ( 9, 9 )
  func.call @show(%more) : (!t) -> ()
  // CHECK-NEXT: ( 9, 2 )
  call @show_global() : () -> ()
  return
}

func.func @two_updates() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  %new = tensor.insert %x into %old[%c0] : !t
  ml_program.global_store @g = %new : !t
  %again = ml_program.global_load @g : !t
  %more = call @update(%again) : (!t) -> !t
  // CHECK-NEXT: ( 9, 2 )
  func.call @show(%new) : (!t) -> ()
  ml_program.global_store @g = %more : !t
  // CHECK-NEXT: ( 9, 9 )
  call @show_global() : () -> ()
  return
}

func.func @after_call() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %loaded = ml_program.global_load @g : !t
  %old = call @update(%loaded) : (!t) -> !t
  %new = tensor.insert %x into %old[%c0] : !t
  ml_program.global_store @g = %new : !t
  // CHECK-NEXT: ( 9, 9 )
  call @show_global() : () -> ()
  return
}

func.func @reversed() {
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  %old = ml_program.global_load @g : !t
  %new = tensor.extract_slice %old[1] [2] [-1] : !t to !t
  ml_program.global_store @g = %new : !t
  // CHECK-NEXT: ( 2, 1 )
  call @show_global() : () -> ()
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  call @plain() : () -> ()
  call @old_value_needed() : () -> ()
  call @callee_reads_before_store() : () -> ()
  call @store_not_reached(%false) : (i1) -> ()
  call @write_after_store() : () -> ()
  call @two_updates() : () -> ()
  call @after_call() : () -> ()
  call @reversed() : () -> ()
  return
}
