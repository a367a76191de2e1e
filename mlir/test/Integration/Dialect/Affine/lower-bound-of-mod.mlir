// RUN: mlir-opt %s -canonicalize -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The inner loop runs twice, and then, as the remainder wraps, not at all.
func.func @main() {
  affine.for %i = 3 to 5 {
    affine.for %j = 0 to min affine_map<(i) -> (i mod 4, 2)>(%i) {
      // CHECK-COUNT-2: 3
      // CHECK-NOT: 4
      vector.print %i : index
    }
  }
  return
}
