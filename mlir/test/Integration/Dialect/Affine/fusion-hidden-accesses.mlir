// DEFINE: %{rewrite} = func.func(affine-loop-fusion)
// DEFINE: %{run} = mlir-opt %s -pass-pipeline='builtin.module(%{rewrite})' \
// DEFINE: | mlir-opt \
// DEFINE:     -convert-linalg-to-loops -convert-vector-to-scf -expand-strided-metadata \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = func.func(affine-loop-fusion{maximal})
// RUN: %{run}

func.func @print(%m: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  return
}

// An op between the loops writes through a view.
func.func @copy_to_view(%x: memref<4xi32>, %out: memref<4xi32>, %nine: i32) {
  %a = memref.alloc() : memref<4xi32>
  %middle = memref.subview %a[1] [2] [1]
      : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
  %two = memref.subview %x[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  affine.for %i = 0 to 4 {
    affine.store %nine, %a[%i] : memref<4xi32>
  }
  memref.copy %two, %middle
      : memref<2xi32, strided<[1]>> to memref<2xi32, strided<[1], offset: 1>>
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i] : memref<4xi32>
    affine.store %v, %out[%i] : memref<4xi32>
  }
  return
}

// The consumer reads ahead through a view.
func.func @read_ahead(%x: memref<4xi32>, %out: memref<4xi32>, %nine: i32) {
  %a = memref.alloc() : memref<4xi32>
  %middle = memref.subview %a[1] [2] [1]
      : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
  affine.for %i = 0 to 4 {
    affine.store %nine, %a[%i] : memref<4xi32>
  }
  memref.copy %x, %out : memref<4xi32> to memref<4xi32>
  affine.for %i = 0 to 4 {
    %v = affine.load %x[%i] : memref<4xi32>
    affine.store %v, %a[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 2 {
    %v = affine.load %a[%i] : memref<4xi32>
    %w = affine.load %middle[%i] : memref<2xi32, strided<[1], offset: 1>>
    %sum = arith.addi %v, %w : i32
    affine.store %sum, %out[%i] : memref<4xi32>
  }
  return
}

// The consumer reads ahead with an op that is not affine.
func.func @plain_load(%x: memref<4xi32>, %out: memref<4xi32>, %nine: i32) {
  %a = memref.alloc() : memref<4xi32>
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to 4 {
    affine.store %nine, %a[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %x[%i] : memref<4xi32>
    affine.store %v, %a[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i] : memref<4xi32>
    %w = memref.load %a[%c3] : memref<4xi32>
    %sum = arith.addi %v, %w : i32
    affine.store %sum, %out[%i] : memref<4xi32>
  }
  return
}

// The producer also stores in iterations that the consumer does not need.
func.func @plain_store(%x: memref<4xi32>, %out: memref<4xi32>, %nine: i32) {
  %a = memref.alloc() : memref<4xi32>
  %b = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    affine.store %nine, %a[%i] : memref<4xi32>
    memref.store %nine, %out[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 2 {
    %v = affine.load %a[%i] : memref<4xi32>
    affine.store %v, %b[%i] : memref<4xi32>
  }
  return
}

func.func @clear(%m: memref<4xi32>) {
  %zero = arith.constant 0 : i32
  affine.store %zero, %m[0] : memref<4xi32>
  return
}

// A call between the loops overwrites what the producer has read.
func.func @call_between(%x: memref<4xi32>, %out: memref<4xi32>, %nine: i32) {
  %a = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %v = affine.load %out[%i] : memref<4xi32>
    affine.store %v, %a[%i] : memref<4xi32>
  }
  %b = memref.alloc() : memref<4xi32>
  func.call @clear(%out) : (memref<4xi32>) -> ()
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i] : memref<4xi32>
    affine.store %v, %b[%i] : memref<4xi32>
  }
  memref.copy %b, %out : memref<4xi32> to memref<4xi32>
  return
}

memref.global constant @numbers : memref<4xi32> = dense<[1, 2, 3, 4]>

func.func @main() {
  %nine = arith.constant 9 : i32
  %x = memref.get_global @numbers : memref<4xi32>
  %out = memref.alloca() : memref<4xi32>
  // CHECK: ( 9, 1, 2, 9 )
  call @copy_to_view(%x, %out, %nine) : (memref<4xi32>, memref<4xi32>, i32) -> ()
  call @print(%out) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 3, 5, 3, 4 )
  call @read_ahead(%x, %out, %nine) : (memref<4xi32>, memref<4xi32>, i32) -> ()
  call @print(%out) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 5, 6, 7, 8 )
  call @plain_load(%x, %out, %nine) : (memref<4xi32>, memref<4xi32>, i32) -> ()
  call @print(%out) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 9, 9, 9, 9 )
  call @plain_store(%x, %out, %nine) : (memref<4xi32>, memref<4xi32>, i32) -> ()
  call @print(%out) : (memref<4xi32>) -> ()
  // CHECK-NEXT: ( 9, 9, 9, 9 )
  call @call_between(%x, %out, %nine) : (memref<4xi32>, memref<4xi32>, i32) -> ()
  call @print(%out) : (memref<4xi32>) -> ()
  return
}
