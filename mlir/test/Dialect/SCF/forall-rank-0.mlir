// RUN: mlir-opt %s -scf-forall-to-for | FileCheck %s
// RUN: mlir-opt %s -scf-forall-to-parallel | FileCheck %s
// RUN: mlir-opt %s -convert-scf-to-cf | FileCheck %s
// RUN: mlir-opt %s -canonicalize | FileCheck %s
// RUN: mlir-opt %s -transform-interpreter | FileCheck %s --check-prefix=HANDLE

// CHECK-LABEL: func @once
//  CHECK-NEXT:   call @body
//  CHECK-NEXT:   return

// HANDLE-LABEL: func @once
//   HANDLE-DAG:   %[[C0:.*]] = arith.constant 0
//   HANDLE-DAG:   %[[C1:.*]] = arith.constant 1
//       HANDLE:   scf.parallel (%{{.*}}) = (%[[C0]]) to (%[[C1]]) step (%[[C1]])
//  HANDLE-NEXT:     call @body
func.func @once() {
  scf.forall () in () {
    func.call @body() : () -> ()
  }
  return
}

func.func private @body()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(
      %root: !transform.any_op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %parallel = transform.loop.forall_to_parallel %forall
        : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
