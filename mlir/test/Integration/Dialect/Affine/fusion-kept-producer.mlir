// DEFINE: %{options} =
// DEFINE: %{run} = mlir-opt %s -affine-loop-fusion%{options} -lower-affine \
// DEFINE:     -convert-vector-to-scf -convert-scf-to-cf -convert-vector-to-llvm \
// DEFINE:     -convert-to-llvm -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{options} = =maximal
// RUN: %{run}

!buffer = memref<8xi32>
!case = (!buffer, !buffer, !buffer, !buffer, i32) -> ()

// The first nest stays, and must not follow the third past the second.
func.func @moved_past_consumer(%a: !buffer, %b: !buffer, %c: !buffer, %d: !buffer, %one: i32) {
  affine.for %i = 0 to 8 {
    %ci = affine.load %c[%i] : !buffer
    %bi = affine.load %b[%i] : !buffer
    %sum = arith.addi %ci, %bi : i32
    affine.store %sum, %d[%i] : !buffer
  }
  affine.for %i = 0 to 4 {
    %di = affine.load %d[%i] : !buffer
    %sum = arith.addi %di, %one : i32
    affine.store %sum, %b[%i] : !buffer
  }
  affine.for %i = 0 to 8 {
    %ci = affine.load %c[%i] : !buffer
    %sum = arith.addi %ci, %one : i32
    affine.store %sum, %a[%i] : !buffer
  }
  return
}

// A nest that has stayed is sliced again, past a write to its input.
func.func @slice_past_write(%a: !buffer, %b: !buffer, %c: !buffer, %d: !buffer, %one: i32) {
  affine.for %i = 0 to 8 {
    %ci = affine.load %c[%i] : !buffer
    %di = affine.load %d[%i] : !buffer
    %sum = arith.addi %ci, %di : i32
    affine.store %sum, %a[%i] : !buffer
  }
  affine.for %i = 4 to 8 {
    %ai = affine.load %a[%i] : !buffer
    %sum = arith.addi %ai, %one : i32
    affine.store %sum, %d[%i] : !buffer
  }
  affine.for %i = 0 to 8 {
    %ai = affine.load %a[%i] : !buffer
    %sum = arith.addi %ai, %one : i32
    affine.store %sum, %b[%i] : !buffer
  }
  affine.for %i = 0 to 4 {
    affine.store %one, %c[%i] : !buffer
  }
  affine.for %i = 0 to 8 {
    %di = affine.load %d[%i] : !buffer
    %sum = arith.addi %di, %one : i32
    affine.store %sum, %c[%i] : !buffer
  }
  return
}

// The second nest stays, and is no sibling of its own consumer.
func.func @fused_again(%a: !buffer, %b: !buffer, %c: !buffer, %d: !buffer, %one: i32) {
  affine.for %step = 0 to 2 {
    affine.for %i = 2 to 8 {
      affine.store %one, %a[%i] : !buffer
    }
    affine.for %i = 0 to 8 {
      %ai = affine.load %a[%i] : !buffer
      %sum = arith.addi %ai, %one : i32
      affine.store %sum, %b[%i] : !buffer
    }
    affine.for %i = 0 to 8 {
      %ai = affine.load %a[%i] : !buffer
      %sum = arith.addi %ai, %one : i32
      affine.store %sum, %c[%i] : !buffer
    }
    affine.for %i = 0 to 4 {
      %ai = affine.load %a[%i] : !buffer
      %bi = affine.load %b[%i] : !buffer
      %sum = arith.addi %ai, %bi : i32
      affine.store %sum, %a[%i] : !buffer
    }
  }
  return
}

func.func @make(%x: i32) -> !buffer {
  %m = memref.alloc() : !buffer
  affine.for %i = 0 to 8 {
    affine.store %x, %m[%i] : !buffer
  }
  return %m : !buffer
}

func.func @print_and_free(%m: !buffer) {
  %v = affine.vector_load %m[0] : !buffer, vector<8xi32>
  vector.print %v : vector<8xi32>
  memref.dealloc %m : !buffer
  return
}

func.func @run(%case: !case) {
  %c10 = arith.constant 10 : i32
  %c100 = arith.constant 100 : i32
  %c1000 = arith.constant 1000 : i32
  %c10000 = arith.constant 10000 : i32
  %a = call @make(%c10) : (i32) -> !buffer
  %b = call @make(%c100) : (i32) -> !buffer
  %c = call @make(%c1000) : (i32) -> !buffer
  %d = call @make(%c10000) : (i32) -> !buffer
  %one = arith.constant 1 : i32
  call_indirect %case(%a, %b, %c, %d, %one) : !case
  call @print_and_free(%a) : (!buffer) -> ()
  call @print_and_free(%b) : (!buffer) -> ()
  call @print_and_free(%c) : (!buffer) -> ()
  call @print_and_free(%d) : (!buffer) -> ()
  return
}

func.func @main() {
  // CHECK:      ( 1001, 1001, 1001, 1001, 1001, 1001, 1001, 1001 )
  // CHECK-NEXT: ( 1101, 1101, 1101, 1101, 100, 100, 100, 100 )
  // CHECK-NEXT: ( 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000 )
  // CHECK-NEXT: ( 1100, 1100, 1100, 1100, 1100, 1100, 1100, 1100 )
  %moved_past_consumer = func.constant @moved_past_consumer : !case
  call @run(%moved_past_consumer) : (!case) -> ()
  // CHECK-NEXT: ( 11000, 11000, 11000, 11000, 11000, 11000, 11000, 11000 )
  // CHECK-NEXT: ( 11001, 11001, 11001, 11001, 11001, 11001, 11001, 11001 )
  // CHECK-NEXT: ( 10001, 10001, 10001, 10001, 11002, 11002, 11002, 11002 )
  // CHECK-NEXT: ( 10000, 10000, 10000, 10000, 11001, 11001, 11001, 11001 )
  %slice_past_write = func.constant @slice_past_write : !case
  call @run(%slice_past_write) : (!case) -> ()
  // CHECK-NEXT: ( 43, 43, 3, 3, 1, 1, 1, 1 )
  // CHECK-NEXT: ( 22, 22, 2, 2, 2, 2, 2, 2 )
  // CHECK-NEXT: ( 22, 22, 2, 2, 2, 2, 2, 2 )
  // CHECK-NEXT: ( 10000, 10000, 10000, 10000, 10000, 10000, 10000, 10000 )
  %fused_again = func.constant @fused_again : !case
  call @run(%fused_again) : (!case) -> ()
  return
}
