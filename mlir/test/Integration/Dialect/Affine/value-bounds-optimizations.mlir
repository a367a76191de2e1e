// DEFINE: %{optimize} =
// DEFINE: %{run} = mlir-opt %s %{optimize} -convert-vector-to-scf \
// DEFINE:     -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{optimize} = -value-bounds-optimizations
// RUN: %{run}
// REDEFINE: %{optimize} = -value-bounds-optimizations -canonicalize \
// REDEFINE:     -buffer-loop-hoisting -promote-buffers-to-stack
// RUN: %{run}

// Sums the first %n elements in tiles of 4, each by way of a scratch buffer.
func.func @sum(%m: memref<10xi32>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c10 = arith.constant 10 : index
  %zero = arith.constant 0 : i32
  %fits = arith.cmpi ule, %n, %c10 : index
  cf.assert %fits, "too long"
  %r = scf.for %i = %c0 to %n step %c4 iter_args(%a = %zero) -> i32 {
    %left = arith.subi %n, %i : index
    %size = arith.minsi %left, %c4 : index
    %mask = vector.create_mask %size : vector<4xi1>
    %tile = memref.alloc(%size) : memref<?xi32>
    %whole = arith.cmpi sge, %left, %c4 : index
    scf.if %whole {
      %v = vector.transfer_read %m[%i], %zero, %mask : memref<10xi32>, vector<4xi32>
      vector.transfer_write %v, %tile[%c0], %mask : vector<4xi32>, memref<?xi32>
    } else {
      %v = vector.transfer_read %m[%i], %zero, %mask : memref<10xi32>, vector<4xi32>
      vector.transfer_write %v, %tile[%c0], %mask : vector<4xi32>, memref<?xi32>
    }
    %s = scf.for %j = %c0 to %size step %c4 iter_args(%b = %a) -> i32 {
      %v = vector.transfer_read %tile[%j], %zero : memref<?xi32>, vector<4xi32>
      %sum = vector.reduction <add>, %v, %b : vector<4xi32> into i32
      scf.yield %sum : i32
    }
    scf.yield %s : i32
  }
  return %r : i32
}

func.func @grows(%x: index) -> i1 {
  %c1 = arith.constant 1 : index
  %next = arith.addi %x, %c1 : index
  %grew = arith.cmpi sgt, %next, %x : index
  return %grew : i1
}

memref.global constant @numbers : memref<10xi32> = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c11 = arith.constant 11 : index
  %m = memref.get_global @numbers : memref<10xi32>
  //      CHECK: 0
  // CHECK-NEXT: 3
  // CHECK-NEXT: 10
  // CHECK-NEXT: 21
  // CHECK-NEXT: 36
  // CHECK-NEXT: 55
  scf.for %n = %c0 to %c11 step %c2 {
    %sum = func.call @sum(%m, %n) : (memref<10xi32>, index) -> i32
    vector.print %sum : i32
  }
  // CHECK-NEXT: 0
  %largest = arith.constant 0x7fffffffffffffff : index
  %grew = call @grows(%largest) : (index) -> i1
  vector.print %grew : i1
  return
}
