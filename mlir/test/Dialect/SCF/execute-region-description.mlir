// Parses the examples in the description of scf.execute_region.

// RUN: sed -n '/^def ExecuteRegionOp/,/^}/p' \
// RUN:   %S/../../../include/mlir/Dialect/SCF/IR/SCFOps.td \
// RUN: | sed -n '/```mlir/,/```$/p' | sed '/```/d' > %t
// RUN: sed '/^  .. EXAMPLES/r %t' %s | mlir-opt | FileCheck %s

// CHECK: scf.for
// CHECK:   scf.execute_region -> i32 {
// CHECK: scf.execute_region -> i32 no_inline {
func.func @examples(%in: memref<?xi32>, %out: memref<?xi32>, %c0: index,
                    %c1: index, %n: index, %masked: i1, %default: i32) {
  // EXAMPLES
  return
}
