// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops" | FileCheck %s

!t = tensor<2xi32>

// CHECK-LABEL: func @in_loop
//   CHECK-NOT:   strided
//       CHECK:   ^{{.*}}(%{{.*}}: memref<2xi32>):
//   CHECK-NOT:   strided
func.func @in_loop(%a: !t, %c: i1) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %last = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %a) -> !t {
    %next = scf.execute_region -> !t {
      cf.cond_br %c, ^end(%t : !t), ^other
    ^other:
      %new = bufferization.alloc_tensor() : !t
      cf.br ^end(%new : !t)
    ^end(%r: !t):
      scf.yield %r : !t
    }
    scf.yield %next : !t
  }
  return %last : !t
}
