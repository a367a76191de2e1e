// RUN: mlir-opt %s -ownership-based-buffer-deallocation | FileCheck %s

// CHECK-LABEL: func @masked_read
//       CHECK:   vector.mask %{{.*}} { vector.transfer_read
//       CHECK:   bufferization.dealloc
func.func @masked_read(%mask: vector<4xi1>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %m = memref.alloc() : memref<4xi32>
  %v = vector.mask %mask {
    vector.transfer_read %m[%c0], %x : memref<4xi32>, vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  return %v : vector<4xi32>
}
