// DEFINE: %{rewrite} = -arith-int-range-narrowing=int-bitwidths-supported=8,16,32
// DEFINE: %{run} = mlir-opt %s %{rewrite} \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-to-llvm \
// DEFINE:     -reconcile-unrealized-casts \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines
// RUN: %{run}

func.func @narrowed(%byte: i8, %other: i8) {
  %c100 = arith.constant 100 : i64
  %c15 = arith.constant 15 : i64
  %unsigned = arith.extui %byte : i8 to i64
  %signed = arith.extsi %byte : i8 to i64

  // CHECK: 100
  %min = arith.minsi %unsigned, %c100 : i64
  vector.print %min : i64

  // CHECK-NEXT: 0
  %less = arith.cmpi slt, %unsigned, %c100 : i64
  vector.print %less : i1

  // CHECK-NEXT: 15
  %rest = arith.remui %signed, %c100 : i64
  vector.print %rest : i64

  // CHECK-NEXT: 0
  %wide = arith.extui %other : i8 to i64
  %amount = arith.andi %wide, %c15 : i64
  %shifted = arith.shrui %unsigned, %amount : i64
  vector.print %shifted : i64
  return
}

func.func @main() {
  %ones = arith.constant -1 : i8
  %nine = arith.constant 9 : i8
  call @narrowed(%ones, %nine) : (i8, i8) -> ()
  return
}
