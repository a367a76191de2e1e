// RUN: mlir-opt %s -one-shot-bufferize -split-input-file -verify-diagnostics | FileCheck %s

// CHECK: memref.global "private" @undefined : memref<2xi32> = uninitialized
ml_program.global private mutable @undefined : tensor<2xi32>
// CHECK: memref.global "public" @external : memref<2xi32>{{$}}
ml_program.global public mutable @external(#ml_program.extern<tensor<2xi32>>) : tensor<2xi32>
// CHECK: ml_program.global private mutable @scalar
ml_program.global private mutable @scalar(1 : i32) : i32
// CHECK: memref.global "private" constant @weights
ml_program.global private @weights(dense<1> : tensor<2xi32>) : tensor<2xi32>

// CHECK-LABEL: func @load_const
//       CHECK:   %[[WEIGHTS:.*]] = memref.get_global @weights
//       CHECK:   %[[COPY:.*]] = memref.alloc
//       CHECK:   memref.copy %[[WEIGHTS]], %[[COPY]]
//       CHECK:   memref.store %{{.*}}, %[[COPY]]
func.func @load_const(%i: index) -> tensor<2xi32> {
  %x = ml_program.global_load @scalar : i32
  %weights = ml_program.global_load_const @weights : tensor<2xi32>
  %t = tensor.insert %x into %weights[%i] : tensor<2xi32>
  return %t : tensor<2xi32>
}

// -----

// expected-error @below {{global op must have a static shape}}
// expected-error @below {{failed to bufferize op}}
ml_program.global private mutable @dynamic(dense<1> : tensor<2xi32>) : tensor<?xi32>

// -----

ml_program.global private mutable @counter(1 : i32) : i32

// CHECK-LABEL: func @exchange
//  CHECK-NEXT:   %[[OLD:.*]] = ml_program.global_load @counter
//  CHECK-NEXT:   ml_program.global_store @counter
//  CHECK-NEXT:   return %[[OLD]]
func.func @exchange(%new: i32) -> i32 {
  %old = ml_program.global_load @counter : i32
  ml_program.global_store @counter = %new : i32
  return %old : i32
}
