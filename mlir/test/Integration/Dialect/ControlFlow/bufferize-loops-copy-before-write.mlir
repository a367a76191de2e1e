// RUN: mlir-opt %s -one-shot-bufferize=copy-before-write \
// RUN:   -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

// Each loop counts in a tensor, and leaves the one that it started from alone.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %start = tensor.from_elements %c1 : tensor<1xindex>
  %for = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %start) -> tensor<1xindex> {
    %x = tensor.extract %t[%c0] : tensor<1xindex>
    %y = arith.addi %x, %c1 : index
    %next = tensor.insert %y into %t[%c0] : tensor<1xindex>
    scf.yield %next : tensor<1xindex>
  }
  %while = scf.while (%t = %start) : (tensor<1xindex>) -> tensor<1xindex> {
    %x = tensor.extract %t[%c0] : tensor<1xindex>
    %more = arith.cmpi slt, %x, %c3 : index
    scf.condition(%more) %t : tensor<1xindex>
  } do {
  ^bb0(%t: tensor<1xindex>):
    %x = tensor.extract %t[%c0] : tensor<1xindex>
    %y = arith.addi %x, %c1 : index
    %next = tensor.insert %y into %t[%c0] : tensor<1xindex>
    scf.yield %next : tensor<1xindex>
  }
  %a = tensor.extract %start[%c0] : tensor<1xindex>
  %b = tensor.extract %for[%c0] : tensor<1xindex>
  %c = tensor.extract %while[%c0] : tensor<1xindex>
  // CHECK: 1
  vector.print %a : index
  // CHECK-NEXT: 4
  vector.print %b : index
  // CHECK-NEXT: 3
  vector.print %c : index
  return
}
