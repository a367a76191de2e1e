// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" | FileCheck %s

!t = tensor<2xi32>
ml_program.global private mutable @g(dense<0> : !t) : !t
ml_program.global private mutable @h(dense<0> : !t) : !t
func.func private @external()

func.func @set_h() {
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @h = %b : !t
  return
}

// CHECK-LABEL: func @read_first
//   CHECK-NOT:   memref.alloc
//       CHECK:   return
func.func @read_first() -> i32 {
  %c0 = arith.constant 0 : index
  %a = arith.constant dense<[1, 2]> : !t
  %old = ml_program.global_load @g : !t
  %e = tensor.extract %old[%c0] : !t
  ml_program.global_store @g = %a : !t
  return %e : i32
}

// CHECK-LABEL: func @other_global
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   return
func.func @other_global() -> i32 {
  %c0 = arith.constant 0 : index
  %old = ml_program.global_load @g : !t
  call @set_h() : () -> ()
  %e = tensor.extract %old[%c0] : !t
  return %e : i32
}

// CHECK-LABEL: func @other_branch
//   CHECK-NOT:   memref.alloc
//       CHECK:   return
func.func @other_branch(%c: i1) {
  %c0 = arith.constant 0 : index
  %a = arith.constant dense<[1, 2]> : !t
  %old = ml_program.global_load @g : !t
  scf.if %c {
    ml_program.global_store @g = %a : !t
  } else {
    %e = tensor.extract %old[%c0] : !t
    vector.print %e : i32
  }
  return
}

// CHECK-LABEL: func @later_block
//   CHECK-NOT:   memref.alloc
//       CHECK:   return
func.func @later_block() -> i32 {
  %c0 = arith.constant 0 : index
  %a = arith.constant dense<[1, 2]> : !t
  %old = ml_program.global_load @g : !t
  cf.br ^read
^read:
  %e = tensor.extract %old[%c0] : !t
  cf.br ^write
^write:
  ml_program.global_store @g = %a : !t
  return %e : i32
}

// The callee may call back.
// CHECK-LABEL: func @unknown_callee
//       CHECK:   %[[COPY:.*]] = memref.alloc
//       CHECK:   call @external
//       CHECK:   memref.load %[[COPY]]
func.func @unknown_callee() -> i32 {
  %c0 = arith.constant 0 : index
  %old = ml_program.global_load @g : !t
  call @external() : () -> ()
  %e = tensor.extract %old[%c0] : !t
  return %e : i32
}
