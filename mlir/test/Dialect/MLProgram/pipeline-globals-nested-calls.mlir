// RUN: mlir-opt %s -mlprogram-pipeline-globals | FileCheck %s

!t = tensor<2xi32>
ml_program.global private mutable @g(dense<0> : !t) : !t

func.func @set() {
  %a = arith.constant dense<[1, 2]> : !t
  ml_program.global_store @g = %a : !t
  return
}

func.func @get() -> !t {
  %t = ml_program.global_load @g : !t
  return %t : !t
}

// CHECK-LABEL: func @store_in_loop
//       CHECK:   scf.for
//       CHECK:   %[[END:.*]] = ml_program.global_load @g
//       CHECK:   return %[[END]]
func.func @store_in_loop() -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %b : !t
  scf.for %i = %c0 to %c3 step %c1 {
    func.call @set() : () -> ()
  }
  %end = ml_program.global_load @g : !t
  return %end : !t
}

// CHECK-LABEL: func @load_in_branch
//       CHECK:   ml_program.global_store
//       CHECK:   scf.if
//       CHECK:   ml_program.global_store
func.func @load_in_branch(%c: i1) {
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  ml_program.global_store @g = %a : !t
  scf.if %c {
    %t = func.call @get() : () -> !t
  }
  ml_program.global_store @g = %b : !t
  return
}
