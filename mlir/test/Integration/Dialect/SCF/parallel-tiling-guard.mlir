// DEFINE: %{rewrite} = -scf-parallel-loop-tiling="parallel-loop-tile-sizes=4 no-min-max-bounds=true"
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -scf-parallel-loop-tiling="parallel-loop-tile-sizes=4"
// RUN: %{run}

func.func @visit(%lb: index, %ub: index, %step: index) {
  scf.parallel (%i) = (%lb) to (%ub) step (%step) {
    %signed = arith.index_cast %i : index to i32
    vector.print %signed : i32
  }
  vector.print str "end\n"
  return
}

func.func @main() {
  %m3 = arith.constant -3 : index
  %m1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  // CHECK:      0
  // CHECK-NEXT: 2
  // CHECK-NEXT: 4
  // CHECK-NEXT: end
  call @visit(%c0, %c6, %c2) : (index, index, index) -> ()
  // CHECK-NEXT: -1
  // CHECK-NEXT: 0
  // CHECK-NEXT: end
  call @visit(%m1, %c1, %c1) : (index, index, index) -> ()
  // CHECK-NEXT: -3
  // CHECK-NEXT: -2
  // CHECK-NEXT: end
  call @visit(%m3, %m1, %c1) : (index, index, index) -> ()
  // CHECK-NEXT: end
  call @visit(%c6, %c0, %c2) : (index, index, index) -> ()
  return
}
