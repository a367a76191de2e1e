// The program prints the same with and without canonicalization.

// DEFINE: %{rewrite} =
// DEFINE: %{run} = mlir-opt %s %{rewrite} -convert-scf-to-cf \
// DEFINE:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -canonicalize
// RUN: %{run}
// REDEFINE: %{rewrite} = -control-flow-sink -cse -inline
// RUN: %{run}

llvm.func @always_returns(%x: i32, %z: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    llvm.return %x : i32
  }
  llvm.return %z : i32
}

llvm.func @may_return(%c: i1, %x: i32, %z: i32) -> i32 {
  scf.if %c {
    %r = scf.execute_region -> i32 {
      llvm.return %x : i32
    }
  }
  llvm.return %z : i32
}

// Counts the Collatz steps from each number below `%n`, and prints the total.
func.func @collatz(%n: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %total = scf.for %i = %c1 to %n step %c1 iter_args(%sum = %c0) -> i32 : i32 {
    %steps, %unused, %before = scf.execute_region -> (i32, i32, i32) {
      cf.br ^test(%i, %c0 : i32, i32)
    ^test(%x: i32, %count: i32):
      %done = arith.cmpi eq, %x, %c1 : i32
      cf.cond_br %done, ^exit, ^step
    ^step:
      %odd = arith.trunci %x : i32 to i1
      %next = scf.execute_region -> i32 {
        cf.cond_br %odd, ^up, ^down
      ^up:
        %triple = arith.muli %x, %c3 : i32
        %up = arith.addi %triple, %c1 : i32
        scf.yield %up : i32
      ^down:
        %down = arith.shrui %x, %c1 : i32
        scf.yield %down : i32
      }
      %more = arith.addi %count, %c1 : i32
      cf.br ^test(%next, %more : i32, i32)
    ^exit:
      scf.yield %count, %x, %sum : i32, i32, i32
    }
    %after = arith.addi %before, %steps : i32
    scf.yield %after : i32
  }
  vector.print %total : i32
  return
}

llvm.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  %c5 = arith.constant 5 : i32
  %c8 = arith.constant 8 : i32
  // CHECK: 5
  %a = llvm.call @always_returns(%c5, %c8) : (i32, i32) -> i32
  vector.print %a : i32
  // CHECK-NEXT: 5
  %b = llvm.call @may_return(%true, %c5, %c8) : (i1, i32, i32) -> i32
  vector.print %b : i32
  // CHECK-NEXT: 8
  %c = llvm.call @may_return(%false, %c5, %c8) : (i1, i32, i32) -> i32
  vector.print %c : i32
  // CHECK-NEXT: 39
  func.call @collatz(%c8) : (i32) -> ()
  llvm.return
}
