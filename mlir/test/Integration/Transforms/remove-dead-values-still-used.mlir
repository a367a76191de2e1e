// DEFINE: %{rewrite} = -remove-dead-values
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @reduction(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%c0, %c1)
      -> (index, index) {
    %square = arith.muli %i, %i : index
    scf.reduce(%square, %i : index, index) {
    ^bb0(%a: index, %b: index):
      %sum = arith.addi %a, %b : index
      scf.reduce.return %sum : index
    }, {
    ^bb0(%a: index, %b: index):
      %product = arith.muli %a, %b : index
      scf.reduce.return %product : index
    }
  }
  vector.print %r#0 : index
  return
}

func.func @unreachable(%n: index) {
  %false = arith.constant false
  %twice = arith.addi %n, %n : index
  scf.if %false {
    %more = arith.addi %twice, %n : index
    vector.print %more : index
  }
  vector.print %n : index
  return
}

func.func @unused_yield(%n: index, %c: i1) {
  %r:2 = scf.execute_region -> (index, index) {
    %twice = arith.addi %n, %n : index
    cf.br ^end
  ^end:
    scf.yield %n, %twice : index, index
  }
  vector.print %r#0 : index
  return
}

// The value that stays comes through an argument and a result.
func.func private @triple(%n: index) -> index {
  %c3 = arith.constant 3 : index
  %product = arith.muli %n, %c3 : index
  return %product : index
}

func.func private @unreachable_in_callee(%n: index, %shown: index) {
  %false = arith.constant false
  %more = call @triple(%n) : (index) -> index
  scf.if %false {
    vector.print %more : index
  }
  vector.print %shown : index
  return
}

func.func @through_calls(%n: index) {
  %twice = arith.addi %n, %n : index
  call @unreachable_in_callee(%twice, %n) : (index, index) -> ()
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %true = arith.constant true
  // CHECK: 5
  call @reduction(%c3) : (index) -> ()
  // CHECK-NEXT: 3
  call @unreachable(%c3) : (index) -> ()
  // CHECK-NEXT: 3
  call @unused_yield(%c3, %true) : (index, i1) -> ()
  // CHECK-NEXT: 3
  call @through_calls(%c3) : (index) -> ()
  return
}
