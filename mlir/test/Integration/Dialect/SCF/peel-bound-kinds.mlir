// DEFINE: %{rewrite} = -scf-for-loop-peeling
// DEFINE: %{run} = mlir-opt %s %{rewrite} | mlir-opt \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -scf-for-loop-peeling=peel-front=true
// RUN: %{run}

func.func @integer(%n: i32) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  scf.for %i = %c0 to %n step %c4 : i32 {
    vector.print %i : i32
  }
  return
}

func.func @from_affine_iv(%n: index) {
  %c4 = arith.constant 4 : index
  affine.for %from = 1 to 3 {
    scf.for %i = %from to %n step %c4 {
      vector.print %i : index
    }
  }
  return
}

// Neither step may end up as a dimension that a map divides by.
func.func @varying_step(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %k = %c0 to %c2 step %c1 {
    %step = affine.apply affine_map<(d0) -> (d0 + 4)>(%k)
    scf.for %i = %c0 to %n step %step {
      vector.print %i : index
    }
  }
  affine.for %step = 4 to 6 {
    scf.for %i = %c1 to %n step %step {
      vector.print %i : index
    }
  }
  return
}

func.func @main() {
  %six = arith.constant 6 : i32
  // CHECK:      0
  // CHECK-NEXT: 4
  call @integer(%six) : (i32) -> ()
  %c6 = arith.constant 6 : index
  // CHECK-NEXT: 1
  // CHECK-NEXT: 5
  // CHECK-NEXT: 2
  call @from_affine_iv(%c6) : (index) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: 4
  // CHECK-NEXT: 0
  // CHECK-NEXT: 5
  // CHECK-NEXT: 1
  // CHECK-NEXT: 5
  // CHECK-NEXT: 1
  call @varying_step(%c6) : (index) -> ()
  return
}
