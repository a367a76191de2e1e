// DEFINE: %{rewrite} = -transform-interpreter
// DEFINE: %{run} = mlir-opt %s %{rewrite} -symbol-dce \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @dynamic(%lb: index, %ub: index) {
  %c2 = arith.constant 2 : index
  scf.for %i = %lb to %ub step %c2 {
    vector.print %i : index
  } {unroll}
  %c1 = arith.constant 1 : index
  %below = arith.subi %lb, %c2 : index
  scf.for %i = %lb to %below step %c1 {
    vector.print %i : index
  } {unroll}
  scf.for %i = %lb to %lb step %c2 {
    vector.print %i : index
  } {unroll}
  vector.print str "end\n"
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c10 = arith.constant 10 : index
  %c13 = arith.constant 13 : index
  // CHECK:      1
  // CHECK-NEXT: 3
  // CHECK-NEXT: 5
  // CHECK-NEXT: 7
  // CHECK-NEXT: end
  call @dynamic(%c1, %c8) : (index, index) -> ()
  // CHECK-NEXT: end
  call @dynamic(%c13, %c10) : (index, index) -> ()

  scf.for %i = %c10 to %c8 step %c1 {
    vector.print %i : index
  } {unroll}
  scf.for %i = %c8 to %c8 step %c1 {
    vector.print %i : index
  } {jam}
  // CHECK-NEXT: end
  vector.print str "end\n"
  return
}

module @script attributes {sym_visibility = "private", transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %unroll = transform.structured.match attributes {unroll} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %unroll {factor = 3} : !transform.any_op
    %jam = transform.structured.match attributes {jam} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll_and_jam %jam {factor = 2} : !transform.any_op
    transform.yield
  }
}
