// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// CHECK-LABEL: func @read_after_write
//       CHECK:   memref.copy
func.func @read_after_write(%t: tensor<1xi32>, %v: i32) {
  %c0 = arith.constant 0 : index
  cf.br ^write
^write:
  %new = tensor.insert %v into %t[%c0] : tensor<1xi32>
  cf.br ^read
^read:
  %x = tensor.extract %t[%c0] : tensor<1xi32>
  %y = tensor.extract %new[%c0] : tensor<1xi32>
  vector.print %x : i32
  vector.print %y : i32
  return
}

// The write has to be in place, so the slice is copied.

// CHECK-LABEL: func @materialize_in_slice
//       CHECK:   memref.alloc
func.func @materialize_in_slice(%t: tensor<2xi32>, %source: tensor<1xi32>) {
  %c0 = arith.constant 0 : index
  cf.br ^write
^write:
  %slice = tensor.extract_slice %t[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %new = bufferization.materialize_in_destination %source in %slice
      : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %x = tensor.extract %t[%c0] : tensor<2xi32>
  %y = tensor.extract %new[%c0] : tensor<1xi32>
  vector.print %x : i32
  vector.print %y : i32
  return
}

// Each way from the write to a read gives %t a new value.

// CHECK-LABEL: func @loop
//   CHECK-NOT:   memref.copy
//       CHECK:   return
func.func @loop(%init: tensor<1xi32>, %v: i32) {
  %c0 = arith.constant 0 : index
  cf.br ^test(%init : tensor<1xi32>)
^test(%t: tensor<1xi32>):
  %x = tensor.extract %t[%c0] : tensor<1xi32>
  %more = arith.cmpi slt, %x, %v : i32
  cf.cond_br %more, ^body, ^end
^body:
  %twice = arith.addi %x, %x : i32
  %next = tensor.insert %twice into %t[%c0] : tensor<1xi32>
  cf.br ^test(%next : tensor<1xi32>)
^end:
  %y = tensor.extract %t[%c0] : tensor<1xi32>
  vector.print %y : i32
  return
}
