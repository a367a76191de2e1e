// RUN: mlir-opt %s -verify-diagnostics -o /dev/null \
// RUN:   -one-shot-bufferize="bufferize-function-boundaries explain-copies large-copy-bytes=32"

!t = tensor<8xi32>
ml_program.global private mutable @g(dense<0> : !t) : !t

func.func @still_read(%t: !t, %x: i32, %i: index) -> (!t, i32) {
  // expected-remark @below {{copies 32 bytes}}
  %new = tensor.insert %x into %t[%i] : !t
  // expected-note @below {{this op reads what a write in place would destroy}}
  %e = tensor.extract %t[%i] : !t
  return %new, %e : !t, i32
}

func.func @read_only(%x: i32, %i: index) -> !t {
  // expected-note @below {{this tensor is read-only}}
  %t = arith.constant dense<0> : !t
  // expected-remark @below {{copies 32 bytes}}
  %new = tensor.insert %x into %t[%i] : !t
  return %new : !t
}

func.func @overwritten(%t: !t, %i: index) -> i32 {
  // expected-remark @below {{copies 32 bytes}}
  %old = ml_program.global_load @g : !t
  // expected-note @below {{the global may change here}}
  // expected-remark @below {{copies 32 bytes, as its operand is not in the buffer}}
  ml_program.global_store @g = %t : !t
  %e = tensor.extract %old[%i] : !t
  return %e : i32
}

func.func @unknown_size(%t: tensor<?xi32>, %x: i32, %i: index) -> (tensor<?xi32>, tensor<?xi32>) {
  // expected-remark @below {{copies a buffer of unknown size}}
  %new = tensor.insert %x into %t[%i] : tensor<?xi32>
  // expected-note @below {{this op reads}}
  return %t, %new : tensor<?xi32>, tensor<?xi32>
}

func.func @small(%t: tensor<7xi32>, %x: i32, %i: index) -> (tensor<7xi32>, tensor<7xi32>) {
  %new = tensor.insert %x into %t[%i] : tensor<7xi32>
  return %t, %new : tensor<7xi32>, tensor<7xi32>
}

// This copy has the same source and target.
func.func @slice_in_place(%t: tensor<16xi32>, %x: i32, %i: index) -> tensor<16xi32> {
  %slice = tensor.extract_slice %t[8] [8] [1] : tensor<16xi32> to !t
  %new = tensor.insert %x into %slice[%i] : !t
  %r = tensor.insert_slice %new into %t[8] [8] [1] : !t into tensor<16xi32>
  return %r : tensor<16xi32>
}
