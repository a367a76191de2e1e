// RUN: mlir-opt %s -memref-prefetch-rows="min-table-bytes=0 distance=2" \
// RUN:     -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Runtime verification stops the program if a load looks past its buffer. The
// last index is no row of the table, and the loops stop before it.
memref.global "private" constant @ids : memref<5xi32> = dense<[2, 0, 1, 2, -1000000]>
memref.global "private" constant @table : memref<3x2xi32> = dense<[[0, 1], [10, 11], [20, 21]]>

func.func private @print_rows(%table: memref<?x?xi32>, %ids: memref<?xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %id = memref.load %ids[%i] : memref<?xi32>
    %k = arith.index_cast %id : i32 to index
    %row = memref.subview %table[%k, 0] [1, 2] [1, 1] : memref<?x?xi32> to memref<2xi32, strided<[1], offset: ?>>
    %element = memref.load %row[%c1] : memref<2xi32, strided<[1], offset: ?>>
    vector.print %element : i32
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = memref.get_global @table : memref<3x2xi32>
  %table = memref.cast %0 : memref<3x2xi32> to memref<?x?xi32>
  %1 = memref.get_global @ids : memref<5xi32>
  %ids = memref.cast %1 : memref<5xi32> to memref<?xi32>
  %none = memref.alloca(%c0) : memref<?xi32>

  //      CHECK: 21
  // CHECK-NEXT: 1
  // CHECK-NEXT: 11
  // CHECK-NEXT: 21
  //  CHECK-NOT: {{.+}}
  call @print_rows(%table, %ids, %c4) : (memref<?x?xi32>, memref<?xi32>, index) -> ()
  call @print_rows(%table, %none, %c0) : (memref<?x?xi32>, memref<?xi32>, index) -> ()
  return
}
