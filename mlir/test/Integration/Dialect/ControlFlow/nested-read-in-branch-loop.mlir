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

// The read is in a region of its own. The next iteration runs it after the write.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %x = arith.constant 9 : i32
  %true = arith.constant true
  %five = arith.constant 5 : i32
  %t = tensor.splat %x : !t
  cf.br ^loop(%c0 : index)
^loop(%i: index):
  scf.if %true {
    // CHECK-COUNT-3: ( 9, 9 )
    func.call @show(%t) : (!t) -> ()
  }
  %new = linalg.fill ins(%five : i32) outs(%t : !t) -> !t
  %e = tensor.extract %new[%c0] : !t
  vector.print %e : i32
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi slt, %next, %c3 : index
  cf.cond_br %more, ^loop(%next : index), ^exit
^exit:
  return
}
