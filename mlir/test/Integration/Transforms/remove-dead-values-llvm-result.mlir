// DEFINE: %{rewrite} = -remove-dead-values
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

llvm.func @twice(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  vector.print %x : i32
  %twice = llvm.add %x, %x : i32
  llvm.return %twice : i32
}

llvm.func @main() {
  %c3 = llvm.mlir.constant(3 : i32) : i32
  // CHECK: 3
  %unused = llvm.call @twice(%c3) : (i32) -> i32
  llvm.return
}
