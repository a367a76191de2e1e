// DEFINE: %{rewrite} = -scf-for-loop-range-folding
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @scaled(%factor: i32) {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  scf.for %i = %c1 to %c3 step %c1 : i32 {
    %x = arith.muli %i, %factor : i32
    vector.print %x : i32
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : i32
  %m4 = arith.constant -4 : i32
  // CHECK:      -4
  // CHECK-NEXT: -8
  call @scaled(%m4) : (i32) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: 0
  call @scaled(%c0) : (i32) -> ()
  return
}
