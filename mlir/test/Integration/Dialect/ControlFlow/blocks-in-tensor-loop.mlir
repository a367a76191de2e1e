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

func.func @maybe_update(%c: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %x = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  %last = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %a) -> !t {
    %next = scf.execute_region -> !t {
      cf.cond_br %c, ^update, ^end(%t : !t)
    ^update:
      %new = scf.for %j = %c0 to %c1 step %c1 iter_args(%u = %t) -> !t {
        %v = tensor.insert %x into %u[%j] : !t
        scf.yield %v : !t
      }
      cf.br ^end(%new : !t)
    ^end(%r: !t):
      scf.yield %r : !t
    }
    scf.yield %next : !t
  }
  func.call @show(%last) : (!t) -> ()
  return
}

//      CHECK: ( 9, 2 )
// CHECK-NEXT: ( 1, 2 )
func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  call @maybe_update(%true) : (i1) -> ()
  call @maybe_update(%false) : (i1) -> ()
  return
}
