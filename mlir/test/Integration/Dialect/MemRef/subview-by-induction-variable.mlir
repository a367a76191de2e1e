// RUN: mlir-opt %s -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global @numbers : memref<6xi32> = dense<[10, 11, 12, 13, 14, 15]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %numbers = memref.get_global @numbers : memref<6xi32>
  affine.for %i = 0 to 3 {
    %outer = memref.subview %numbers[%i] [4] [1]
        : memref<6xi32> to memref<4xi32, strided<[1], offset: ?>>
    %inner = memref.subview %outer[%i] [1] [1]
        : memref<4xi32, strided<[1], offset: ?>> to memref<1xi32, strided<[1], offset: ?>>
    %x = memref.load %inner[%c0] : memref<1xi32, strided<[1], offset: ?>>
    // CHECK: 10
    // CHECK-NEXT: 12
    // CHECK-NEXT: 14
    vector.print %x : i32
  }
  return
}
