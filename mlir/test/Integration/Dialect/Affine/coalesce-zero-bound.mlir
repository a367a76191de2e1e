// RUN: mlir-opt %s -affine-loop-coalescing -canonicalize \
// RUN:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm \
// RUN:     -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --implicit-check-not=0

func.func @main() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 0 {
      vector.print %i : index
      vector.print %j : index
    }
  }
  %done = arith.constant 7 : i32
  // CHECK: 7
  vector.print %done : i32
  return
}
