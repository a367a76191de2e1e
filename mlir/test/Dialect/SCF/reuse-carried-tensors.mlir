// RUN: mlir-opt %s -scf-reuse-carried-tensors | FileCheck %s

!t = tensor<2xi32>

// CHECK-LABEL: func @for
//       CHECK:   linalg.add ins(%[[T:.*]], %[[T]] : {{.*}}) outs(%[[T]] :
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

// CHECK-LABEL: func @while
//       CHECK:   linalg.add ins(%[[T:.*]], %[[T]] : {{.*}}) outs(%[[T]] :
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

// CHECK-LABEL: func @old_value_used
//       CHECK:   %[[EMPTY:.*]] = tensor.empty
//       CHECK:   linalg.add {{.*}} outs(%[[EMPTY]] :
func.func @old_value_used(%init: !t) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %empty = tensor.empty() : !t
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %init) -> !t {
    %next = linalg.add ins(%t, %t : !t, !t) outs(%empty : !t) -> !t
    %e = tensor.extract %t[%c0] : !t
    vector.print %e : i32
    scf.yield %next : !t
  }
  return %r : !t
}

// CHECK-LABEL: func @dynamic
//       CHECK:   %[[EMPTY:.*]] = tensor.empty
//       CHECK:   linalg.add {{.*}} outs(%[[EMPTY]] :
func.func @dynamic(%init: tensor<?xi32>, %n: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %empty = tensor.empty(%n) : tensor<?xi32>
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %init) -> tensor<?xi32> {
    %next = linalg.add ins(%t, %t : tensor<?xi32>, tensor<?xi32>) outs(%empty : tensor<?xi32>) -> tensor<?xi32>
    scf.yield %next : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}

// CHECK-LABEL: func @slice_read_later
//       CHECK:   %[[EMPTY:.*]] = tensor.empty
//       CHECK:   linalg.fill {{.*}} outs(%[[EMPTY]]
func.func @slice_read_later(%init: tensor<4xf32>, %n: index, %x: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %init) -> tensor<4xf32> {
    %half = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %empty = tensor.empty() : tensor<4xf32>
    %next = linalg.fill ins(%x : f32) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
    %old = tensor.extract %half[%c0] : tensor<2xf32>
    vector.print %old : f32
    scf.yield %next : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
