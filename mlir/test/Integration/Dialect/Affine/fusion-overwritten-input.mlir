// DEFINE: %{rewrite} = func.func(affine-loop-fusion)
// DEFINE: %{run} = mlir-opt %s -pass-pipeline='builtin.module(%{rewrite})' \
// DEFINE: | mlir-opt -convert-vector-to-scf -lower-affine -convert-scf-to-cf \
// DEFINE:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = func.func(affine-loop-fusion{maximal})
// RUN: %{run}
// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s --check-prefix=IR

// The consumer writes the element that the producer reads next.
func.func @shift_right(%m: memref<4xi32>) {
  %t = memref.alloc() : memref<3xi32>
  affine.for %i = 0 to 3 {
    %v = affine.load %m[%i] : memref<4xi32>
    affine.store %v, %t[%i] : memref<3xi32>
  }
  affine.for %i = 0 to 3 {
    %v = affine.load %t[%i] : memref<3xi32>
    affine.store %v, %m[%i + 1] : memref<4xi32>
  }
  return
}

// Here it writes one that has been read, so the loops fuse.
// IR-LABEL: func @shift_left
// IR:         affine.for
// IR-NOT:     affine.for
// IR:         return
func.func @shift_left(%m: memref<4xi32>) {
  %t = memref.alloc() : memref<3xi32>
  affine.for %i = 0 to 3 {
    %v = affine.load %m[%i + 1] : memref<4xi32>
    affine.store %v, %t[%i] : memref<3xi32>
  }
  affine.for %i = 0 to 3 {
    %v = affine.load %t[%i] : memref<3xi32>
    affine.store %v, %m[%i] : memref<4xi32>
  }
  return
}

// The producer would run again, on what the consumer has written.
func.func @rerun(%m: memref<4xi32>) {
  %t = memref.alloc() : memref<4xi32>
  affine.for %j = 0 to 4 {
    %v = affine.load %m[%j] : memref<4xi32>
    affine.store %v, %t[%j] : memref<4xi32>
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 {
      %v = affine.load %t[%j] : memref<4xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %m[%j] : memref<4xi32>
    }
  }
  return
}

// The producer doubles in place, and the consumer keeps reading one element.
func.func @repeat(%m: memref<4xi32>) {
  %t = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %v = affine.load %m[%i] : memref<4xi32>
    %w = arith.addi %v, %v : i32
    affine.store %w, %m[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %m[0] : memref<4xi32>
    affine.store %v, %t[%i] : memref<4xi32>
  }
  %last = affine.load %t[3] : memref<4xi32>
  affine.store %last, %m[3] : memref<4xi32>
  return
}

// The first nest would run in full in each iteration of its sibling.
func.func @repeat_sibling(%m: memref<4xi32>, %in: memref<8xi32>, %out: memref<8xi32>) {
  affine.for %i = 0 to 3 {
    %v = affine.load %m[%i + 1] : memref<4xi32>
    %x = affine.load %in[%i] : memref<8xi32>
    %w = arith.addi %v, %x : i32
    affine.store %w, %m[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xi32>
    affine.store %x, %out[%i] : memref<8xi32>
  }
  return
}

// The consumer overwrites only the element that the producer has just read.
// IR-LABEL: func @flatten
// IR:         affine.for %{{.*}} = 0 to 64
// IR:           arith.addi
func.func @flatten(%m: memref<8x8xi32>) {
  %t = memref.alloc() : memref<8x8xi32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %v = affine.load %m[%i, %j] : memref<8x8xi32>
      %w = arith.addi %v, %v : i32
      affine.store %w, %t[%i, %j] : memref<8x8xi32>
    }
  }
  affine.for %k = 0 to 64 {
    %v = affine.load %t[%k floordiv 8, %k mod 8] : memref<8x8xi32>
    affine.store %v, %m[%k floordiv 8, %k mod 8] : memref<8x8xi32>
  }
  return
}

func.func @print_and_reset(%m: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %numbers = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %v = vector.load %m[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  vector.store %numbers, %m[%c0] : memref<4xi32>, vector<4xi32>
  return
}

memref.global @numbers : memref<4xi32> = dense<[1, 2, 3, 4]>

func.func @main() {
  %m = memref.get_global @numbers : memref<4xi32>
  // CHECK: ( 1, 1, 2, 3 )
  call @shift_right(%m) : (memref<4xi32>) -> ()
  call @print_and_reset(%m) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 2, 3, 4, 4 )
  call @shift_left(%m) : (memref<4xi32>) -> ()
  call @print_and_reset(%m) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 2, 4, 6, 8 )
  call @rerun(%m) : (memref<4xi32>) -> ()
  call @print_and_reset(%m) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 2, 4, 6, 2 )
  call @repeat(%m) : (memref<4xi32>) -> ()
  call @print_and_reset(%m) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 12, 13, 14, 4 )
  %in = memref.alloca() : memref<8xi32>
  %out = memref.alloca() : memref<8xi32>
  %tens = arith.constant dense<10> : vector<8xi32>
  %c0 = arith.constant 0 : index
  vector.store %tens, %in[%c0] : memref<8xi32>, vector<8xi32>
  call @repeat_sibling(%m, %in, %out) : (memref<4xi32>, memref<8xi32>, memref<8xi32>) -> ()
  call @print_and_reset(%m) : (memref<4xi32>) -> ()
  return
}
