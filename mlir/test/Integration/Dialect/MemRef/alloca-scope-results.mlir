// DEFINE: %{rewrite} = -finalize-memref-to-llvm
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}
// REDEFINE: %{rewrite} = -cse
// RUN: %{run}

func.func @main() {
  %c3 = arith.constant 3 : index
  %outer = memref.alloca() : memref<index>
  %r:2 = memref.alloca_scope -> (index, memref<index>) {
    %twice = arith.addi %c3, %c3 : index
    memref.store %c3, %outer[] : memref<index>
    memref.alloca_scope.return %twice, %outer : index, memref<index>
  }
  // CHECK: 6
  vector.print %r#0 : index
  %stored = memref.load %r#1[] : memref<index>
  // CHECK-NEXT: 3
  vector.print %stored : index
  return
}
