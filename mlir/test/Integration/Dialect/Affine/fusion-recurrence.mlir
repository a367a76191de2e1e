// RUN: mlir-opt %s -affine-loop-fusion -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!m = memref<2x4xi32>

// The last sum of a row needs the others.
func.func @last(%in: !m, %out: !m) {
  %sums = memref.alloc() : !m
  affine.for %i = 0 to 2 {
    %first = affine.load %in[%i, 0] : !m
    affine.store %first, %sums[%i, 0] : !m
    affine.for %j = 1 to 4 {
      %x = affine.load %in[%i, %j] : !m
      %left = affine.load %sums[%i, %j - 1] : !m
      %sum = arith.addi %x, %left : i32
      affine.store %sum, %sums[%i, %j] : !m
    }
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 3 to 4 {
      %sum = affine.load %sums[%i, %j] : !m
      affine.store %sum, %out[%i, %j] : !m
    }
  }
  return
}

// Each element needs the one before it, which a private buffer would lack.
func.func @shifted(%in: !m, %out: !m) {
  %t = memref.alloc() : memref<4xi32>
  %first = affine.load %in[0, 0] : !m
  %c1 = arith.constant 1 : index
  affine.for %j = 1 to 4 {
    %left = affine.load %t[%j - 1] : memref<4xi32>
    %starts = arith.cmpi eq, %j, %c1 : index
    %x = arith.select %starts, %first, %left : i32
    %twice = arith.addi %x, %x : i32
    affine.store %twice, %t[%j] : memref<4xi32>
  }
  affine.for %j = 1 to 4 {
    %x = affine.load %t[%j] : memref<4xi32>
    affine.store %x, %out[0, %j - 1] : !m
  }
  return
}

memref.global @in : !m = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]>

func.func @main() {
  %in = memref.get_global @in : !m
  %out = memref.alloca() : !m
  call @last(%in, %out) : (!m, !m) -> ()
  %last = affine.load %out[1, 3] : !m
  // CHECK: 26
  vector.print %last : i32
  call @shifted(%in, %out) : (!m, !m) -> ()
  %doubled = affine.load %out[0, 2] : !m
  // CHECK-NEXT: 8
  vector.print %doubled : i32
  return
}
