// RUN: mlir-opt %s | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -emit-bytecode | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -canonicalize | FileCheck %s
// RUN: mlir-opt %s -inline | FileCheck %s
// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -convert-scf-to-cf | FileCheck %s --check-prefix=LOWERED

// LOWERED-NOT: scf.

// CHECK-LABEL: func @caller
//       CHECK:   scf.execute_region -> {{.*}} no_inline {
//       CHECK:   } {my.stage = 1 : i64}
func.func @caller(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %r = call @callee(%t, %x, %i) : (tensor<4xi32>, i32, index) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func private @callee(%t: tensor<4xi32>, %x: i32, %i: index)
    -> tensor<4xi32> {
  %r, %unused = scf.execute_region -> (tensor<4xi32>, i32) no_inline {
    %u = tensor.insert %x into %t[%i] : tensor<4xi32>
    scf.yield %u, %x : tensor<4xi32>, i32
  } {my.stage = 1}
  return %r : tensor<4xi32>
}
