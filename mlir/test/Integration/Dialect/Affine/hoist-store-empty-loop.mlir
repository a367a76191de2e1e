// RUN: mlir-opt %s -affine-loop-invariant-code-motion \
// RUN:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm \
// RUN:     -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -affine-loop-invariant-code-motion | FileCheck %s --check-prefix=IR

func.func @store(%n: index) {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %cell = memref.alloca() : memref<1xi32>
  affine.store %one, %cell[0] : memref<1xi32>
  affine.for %i = 0 to %n {
    affine.for %j = 0 to 1 {
      affine.store %two, %cell[%j] : memref<1xi32>
    }
  }
  affine.for %i = 3 to 0 {
    affine.store %two, %cell[0] : memref<1xi32>
  }
  %x = affine.load %cell[0] : memref<1xi32>
  vector.print %x : i32
  return
}

// IR-LABEL: func @divide
//  IR-NEXT:   affine.for
//  IR-NEXT:     arith.divui
func.func @divide(%a: index, %n: index) {
  affine.for %i = 0 to %n {
    %quotient = arith.divui %a, %n : index
    vector.print %quotient : index
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  // CHECK: 1
  call @store(%c0) : (index) -> ()
  // CHECK-NEXT: 2
  call @store(%c3) : (index) -> ()
  call @divide(%c3, %c0) : (index, index) -> ()
  // CHECK-COUNT-3: 1
  call @divide(%c3, %c3) : (index, index) -> ()
  return
}
