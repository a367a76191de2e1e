// DEFINE: %{rewrite} = -canonicalize
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @low_bits(%x: index) {
  %byte = arith.index_cast %x : index to i8
  %signed = arith.index_cast %byte : i8 to index
  %word = arith.index_castui %x : index to i32
  %unsigned = arith.index_castui %word : i32 to index
  vector.print %signed : index
  vector.print %unsigned : index
  return
}

func.func @main() {
  %x = arith.constant 0x100000105 : index
  // CHECK:      5
  // CHECK-NEXT: 261
  call @low_bits(%x) : (index) -> ()
  return
}
