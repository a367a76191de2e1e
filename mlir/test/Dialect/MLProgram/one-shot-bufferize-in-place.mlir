// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" | FileCheck %s

!t = tensor<2xi32>
ml_program.global private mutable @g(dense<0> : !t) : !t
ml_program.global private mutable @h(dense<0> : !t) : !t

func.func @update(%t: !t) -> !t {
  %c1 = arith.constant 1 : index
  %x = arith.constant 9 : i32
  %u = tensor.insert %x into %t[%c1] : !t
  return %u : !t
}

// CHECK-LABEL: func @reads_around
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   return
func.func @reads_around() -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  %e = tensor.extract %old[%c0] : !t
  %new = tensor.insert %x into %old[%c0] : !t
  ml_program.global_store @g = %new : !t
  %f = tensor.extract %new[%c1] : !t
  return %e, %f : i32, i32
}

// CHECK-LABEL: func @two_globals
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   return
func.func @two_globals() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  %other = ml_program.global_load @h : !t
  %new = tensor.insert %x into %old[%c0] : !t
  %u = tensor.insert %x into %other[%c1] : !t
  ml_program.global_store @g = %new : !t
  ml_program.global_store @h = %u : !t
  return
}

// CHECK-LABEL: func @in_loop
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   return
func.func @in_loop() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %x = arith.constant 9 : i32
  scf.for %i = %c0 to %c3 step %c1 {
    %old = ml_program.global_load @g : !t
    %new = tensor.insert %x into %old[%c0] : !t
    ml_program.global_store @g = %new : !t
  }
  return
}

// CHECK-LABEL: func @by_loop
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   return
func.func @by_loop() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  %new = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %old) -> !t {
    %u = tensor.insert %x into %t[%c1] : !t
    scf.yield %u : !t
  }
  ml_program.global_store @g = %new : !t
  return
}

// CHECK-LABEL: func @by_branch
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   return
func.func @by_branch(%c: i1) {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  %new = scf.if %c -> !t {
    %u = tensor.insert %x into %old[%c0] : !t
    scf.yield %u : !t
  } else {
    scf.yield %old : !t
  }
  ml_program.global_store @g = %new : !t
  return
}

// The copy runs only if a later pass makes the callee return a clone.
// CHECK-LABEL: func @by_callee
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   %[[DIFFERS:.*]] = arith.cmpi ne
//  CHECK-NEXT:   scf.if %[[DIFFERS]]
//  CHECK-NEXT:   memref.copy
func.func @by_callee() {
  %old = ml_program.global_load @g : !t
  %new = call @update(%old) : (!t) -> !t
  ml_program.global_store @g = %new : !t
  return
}

// CHECK-LABEL: func @returned
//       CHECK:   %[[G:.*]] = memref.get_global @g
//  CHECK-NEXT:   memref.store %{{.*}}, %[[G]]
//  CHECK-NEXT:   %[[COPY:.*]] = memref.alloc
//  CHECK-NEXT:   memref.copy %[[G]], %[[COPY]]
//       CHECK:   return %[[COPY]]
func.func @returned() -> !t {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  %new = tensor.insert %x into %old[%c0] : !t
  ml_program.global_store @g = %new : !t
  return %new : !t
}

// CHECK-LABEL: func @update_in_branch
//   CHECK-NOT:   memref.{{alloc|copy}}
//       CHECK:   return
func.func @update_in_branch(%c: i1) {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  scf.if %c {
    %new = tensor.insert %x into %old[%c0] : !t
    ml_program.global_store @g = %new : !t
  }
  return
}

// An update that cannot be in place is copied only where it runs.
// CHECK-LABEL: func @rare_update
//   CHECK-NOT:   memref.alloc
//       CHECK:   scf.if
//       CHECK:   memref.alloc
func.func @rare_update(%c: i1, %d: i1) {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  scf.if %c {
    %new = tensor.insert %x into %old[%c0] : !t
    scf.if %d {
      ml_program.global_store @g = %new : !t
    }
  }
  return
}

// Without a store, a write to a slice copies only that.
// CHECK-LABEL: func @slice
//       CHECK:   memref.alloc() {{.*}} : memref<1xi32>
//   CHECK-NOT:   memref.alloc
func.func @slice() -> tensor<1xi32> {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %old = ml_program.global_load @g : !t
  %s = tensor.extract_slice %old[1] [1] [1] : !t to tensor<1xi32>
  %u = tensor.insert %x into %s[%c0] : tensor<1xi32>
  return %u : tensor<1xi32>
}
