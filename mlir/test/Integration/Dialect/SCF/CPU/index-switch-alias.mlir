// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" | %{run}

!t = tensor<2xi32>

func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !t, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  %t = tensor.splat %x : !t
  %same = scf.index_switch %c0 -> !t
  case 0 {
    scf.yield %t : !t
  }
  default {
    scf.yield %a : !t
  }
  %five = arith.constant 5 : i32
  %new = tensor.insert %five into %t[%c0] : !t
  // CHECK: ( 9, 9 )
  func.call @show(%same) : (!t) -> ()
  // CHECK-NEXT: ( 5, 9 )
  func.call @show(%new) : (!t) -> ()
  return
}
