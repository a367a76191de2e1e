// DEFINE: %{rewrite} = func.func(affine-loop-unroll{unroll-factor=4})
// DEFINE: %{run} = mlir-opt %s -pass-pipeline='builtin.module(%{rewrite})' \
// DEFINE: | mlir-opt \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = func.func(affine-loop-unroll-jam{unroll-jam-factor=4})
// RUN: %{run}
// REDEFINE: %{rewrite} = func.func(affine-loop-unroll{unroll-factor=4 unroll-up-to-factor})
// RUN: %{run}
// REDEFINE: %{rewrite} = func.func(affine-loop-unroll{unroll-full})
// RUN: %{run}

func.func @range(%lb: index, %ub: index) {
  affine.for %i = %lb to %ub {
    vector.print %i : index
  }
  vector.print str "end\n"
  return
}

func.func @backwards(%n: index) {
  affine.for %i = %n to affine_map<()[s0] -> (s0 - 2)>()[%n] {
    vector.print %i : index
  }
  vector.print str "end\n"
  return
}

func.func @main() {
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  // CHECK:      4
  // CHECK-NEXT: 5
  // CHECK-NEXT: 6
  // CHECK-NEXT: 7
  // CHECK-NEXT: 8
  // CHECK-NEXT: end
  call @range(%c4, %c9) : (index, index) -> ()
  // CHECK-NEXT: end
  call @range(%c9, %c8) : (index, index) -> ()
  // CHECK-NEXT: end
  call @backwards(%c9) : (index) -> ()
  return
}
