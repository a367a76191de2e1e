// DEFINE: %{rewrite} = -scf-parallel-loop-fusion
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @print(%m: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a = memref.alloca() : memref<4xi32>
  %b = memref.alloca() : memref<4xi32>

  // The second loop overwrites the first one's elements in reverse order.
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %one, %a[%i] : memref<4xi32>
  }
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %j = arith.subi %c3, %i : index
    memref.store %two, %a[%j] : memref<4xi32>
  }
  // CHECK: ( 2, 2, 2, 2 )
  call @print(%a) : (memref<4xi32>) -> ()

  // The second loop reads all that the first one writes.
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %one, %a[%i] : memref<4xi32>
  }
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %all = vector.load %a[%c0] : memref<4xi32>, vector<4xi32>
    %sum = vector.reduction <add>, %all : vector<4xi32> into i32
    memref.store %sum, %b[%i] : memref<4xi32>
  }
  // CHECK-NEXT: ( 4, 4, 4, 4 )
  call @print(%b) : (memref<4xi32>) -> ()
  return
}
