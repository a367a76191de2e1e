// DEFINE: %{run} = mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops \
// DEFINE:   -convert-vector-to-scf -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// DEFINE:   -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts | \
// DEFINE: mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | \
// DEFINE: FileCheck %s --match-full-lines

// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" | %{run}

!t = tensor<2xi32>

// The write to %t must reach neither %a nor %b, which are read afterwards.
func.func @write(%c: i1, %x: i32) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a = tensor.splat %one : !t
  %b = tensor.splat %two : !t
  cf.cond_br %c, ^join(%a : !t), ^join(%b : !t)
^join(%t: !t):
  %new = tensor.insert %x into %t[%c0] : !t
  %from_a = tensor.extract %a[%c0] : !t
  %from_b = tensor.extract %b[%c0] : !t
  %c1 = arith.constant 1 : index
  %kept = tensor.extract %new[%c1] : !t
  %all = vector.from_elements %from_a, %from_b, %kept : vector<3xi32>
  vector.print %all : vector<3xi32>
  return
}

func.func @switch(%c: i32, %x: i32) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a = tensor.splat %one : !t
  %b = tensor.splat %two : !t
  cf.switch %c : i32, [default: ^join(%a : !t), 9: ^join(%b : !t)]
^join(%t: !t):
  %new = tensor.insert %x into %t[%c0] : !t
  %from_a = tensor.extract %a[%c0] : !t
  %from_b = tensor.extract %b[%c0] : !t
  %c1 = arith.constant 1 : index
  %kept = tensor.extract %new[%c1] : !t
  %all = vector.from_elements %from_a, %from_b, %kept : vector<3xi32>
  vector.print %all : vector<3xi32>
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  %nine = arith.constant 9 : i32
  // CHECK: ( 1, 2, 1 )
  call @write(%true, %nine) : (i1, i32) -> ()
  // CHECK-NEXT: ( 1, 2, 2 )
  call @write(%false, %nine) : (i1, i32) -> ()
  // CHECK-NEXT: ( 1, 2, 2 )
  call @switch(%nine, %nine) : (i32, i32) -> ()
  return
}
