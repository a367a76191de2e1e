// DEFINE: %{rewrite} = -affine-loop-fusion
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -convert-vector-to-scf -lower-affine -convert-scf-to-cf \
// DEFINE:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -affine-loop-fusion=maximal
// RUN: %{run}
// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s --check-prefix=IR

// The consumer asks for the producer's iterations by column.
func.func @mirror(%m: memref<2x2xi32>, %out: memref<2x2xi32>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %x = affine.load %m[%i, %j] : memref<2x2xi32>
      affine.store %x, %m[%j, %i] : memref<2x2xi32>
    }
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %x = affine.load %m[%i, %j] : memref<2x2xi32>
      affine.store %x, %out[%i, %j] : memref<2x2xi32>
    }
  }
  return
}

// A recurrence that is asked for in its own order is fused.
// IR-LABEL: func @forwards
//       IR:   affine.for
//   IR-NOT:   affine.for
//       IR:   return
func.func @forwards(%m: memref<4xi32>, %out: memref<4xi32>) {
  affine.for %i = 1 to 4 {
    %x = affine.load %m[%i - 1] : memref<4xi32>
    %y = arith.addi %x, %x : i32
    affine.store %y, %m[%i] : memref<4xi32>
  }
  affine.for %i = 1 to 4 {
    %x = affine.load %m[%i] : memref<4xi32>
    affine.store %x, %out[%i] : memref<4xi32>
  }
  return
}

memref.global @square : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>

func.func @main() {
  %square = memref.get_global @square : memref<2x2xi32>
  %square_out = memref.alloca() : memref<2x2xi32>
  call @mirror(%square, %square_out) : (memref<2x2xi32>, memref<2x2xi32>) -> ()
  %corner = affine.load %square_out[0, 1] : memref<2x2xi32>
  // CHECK: 2
  vector.print %corner : i32
  return
}
