// DEFINE: %{rewrite} = -affine-loop-coalescing
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -affine-loop-coalescing -inline
// RUN: %{run}
// REDEFINE: %{rewrite} = -test-scf-parallel-loop-collapsing=collapsed-indices-0=0,1
// RUN: %{run}

// Each function prints the number of iterations of its nest.

func.func @for(%h: index, %w: index) {
  %count = memref.alloca() : memref<i32>
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  memref.store %zero, %count[] : memref<i32>
  %c1 = arith.constant 1 : index
  scf.for %y = %c1 to %h step %c1 {
    scf.for %x = %c1 to %w step %c1 {
      memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    }
  }
  %total = memref.load %count[] : memref<i32>
  vector.print %total : i32
  return
}

func.func @integer(%h: i32, %w: i32) {
  %count = memref.alloca() : memref<i32>
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  memref.store %zero, %count[] : memref<i32>
  scf.for %y = %one to %h step %one : i32 {
    scf.for %x = %one to %w step %one : i32 {
      memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    }
  }
  %total = memref.load %count[] : memref<i32>
  vector.print %total : i32
  return
}

func.func @affine(%h: index, %w: index) {
  %count = memref.alloca() : memref<i32>
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  memref.store %zero, %count[] : memref<i32>
  affine.for %y = 0 to affine_map<()[s0] -> (s0 - 1)>()[%h] {
    affine.for %x = 0 to affine_map<()[s0] -> (s0 - 1)>()[%w] {
      memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    }
  }
  %total = memref.load %count[] : memref<i32>
  vector.print %total : i32
  return
}

func.func @parallel(%h: index, %w: index) {
  %count = memref.alloca() : memref<i32>
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  memref.store %zero, %count[] : memref<i32>
  %c1 = arith.constant 1 : index
  scf.parallel (%y, %x) = (%c1, %c1) to (%h, %w) step (%c1, %c1) {
    memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
  }
  %total = memref.load %count[] : memref<i32>
  vector.print %total : i32
  return
}

func.func @all(%h: index, %w: index) {
  %h32 = arith.index_cast %h : index to i32
  %w32 = arith.index_cast %w : index to i32
  call @for(%h, %w) : (index, index) -> ()
  call @integer(%h32, %w32) : (i32, i32) -> ()
  call @affine(%h, %w) : (index, index) -> ()
  call @parallel(%h, %w) : (index, index) -> ()
  return
}

func.func @constant(%n: index) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %y = %c1 to %n step %c1 {
    scf.for %x = %c3 to %c1 step %c1 {
      vector.print %x : index
    }
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  // CHECK-COUNT-4: 6
  call @all(%c3, %c4) : (index, index) -> ()
  // CHECK-COUNT-8: 0
  call @all(%c0, %c0) : (index, index) -> ()
  call @all(%c3, %c0) : (index, index) -> ()
  // CHECK-NEXT: end
  call @constant(%c0) : (index) -> ()
  vector.print str "end\n"
  return
}
