// RUN: mlir-opt %s -loop-invariant-subset-hoisting | FileCheck %s

// With a vscale of 2, columns 0 to 7 and 4 to 11 overlap.

// CHECK-LABEL: func @scalable_in_one_row
//   CHECK-NOT:   vector.transfer
//       CHECK:   scf.for
// CHECK-COUNT-4:   vector.transfer
//       CHECK:     scf.yield
func.func @scalable_in_one_row(%t: tensor<?x?xf32>, %n: index, %f: f32) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %t) -> tensor<?x?xf32> {
    %v = vector.transfer_read %a[%c0, %c0], %f : tensor<?x?xf32>, vector<[4]xf32>
    %w = arith.addf %v, %v : vector<[4]xf32>
    %b = vector.transfer_write %w, %a[%c0, %c0] : vector<[4]xf32>, tensor<?x?xf32>
    %x = vector.transfer_read %b[%c0, %c4], %f : tensor<?x?xf32>, vector<[4]xf32>
    %y = arith.mulf %x, %x : vector<[4]xf32>
    %c = vector.transfer_write %y, %b[%c0, %c4] : vector<[4]xf32>, tensor<?x?xf32>
    scf.yield %c : tensor<?x?xf32>
  }
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: func @scalable_in_two_rows
// CHECK-COUNT-2: vector.transfer_read
//       CHECK:   scf.for
//   CHECK-NOT:     vector.transfer
//       CHECK:     scf.yield
func.func @scalable_in_two_rows(%t: tensor<?x?xf32>, %n: index, %f: f32) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %t) -> tensor<?x?xf32> {
    %v = vector.transfer_read %a[%c0, %c0], %f : tensor<?x?xf32>, vector<[4]xf32>
    %w = arith.addf %v, %v : vector<[4]xf32>
    %b = vector.transfer_write %w, %a[%c0, %c0] : vector<[4]xf32>, tensor<?x?xf32>
    %x = vector.transfer_read %b[%c1, %c0], %f : tensor<?x?xf32>, vector<[4]xf32>
    %y = arith.mulf %x, %x : vector<[4]xf32>
    %c = vector.transfer_write %y, %b[%c1, %c0] : vector<[4]xf32>, tensor<?x?xf32>
    scf.yield %c : tensor<?x?xf32>
  }
  return %r : tensor<?x?xf32>
}

// The extraction sees this iteration's insertion, and not the last one's.

// CHECK-LABEL: func @extracts_after_inserting
//       CHECK:   scf.for
//       CHECK:     tensor.insert_slice
//       CHECK:     tensor.extract_slice
//       CHECK:     scf.yield
func.func @extracts_after_inserting(%t: tensor<8xf32>, %n: index) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %t) -> tensor<8xf32> {
    %new = "test.some_def"() : () -> tensor<2xf32>
    %b = tensor.insert_slice %new into %a[0] [2] [1] : tensor<2xf32> into tensor<8xf32>
    %seen = tensor.extract_slice %b[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
    "test.some_use"(%seen) : (tensor<2xf32>) -> ()
    %c = tensor.insert_slice %new into %b[4] [2] [1] : tensor<2xf32> into tensor<8xf32>
    scf.yield %c : tensor<8xf32>
  }
  return %r : tensor<8xf32>
}
