// RUN: mlir-opt %s -affine-simplify-structures -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @quotient_and_remainder
//  CHECK-NEXT:   affine_map<(d0)[s0] -> (d0 mod s0 + s0 * 2 + d0 ceildiv s0)>
func.func @quotient_and_remainder() {
  "test.use"() {map = affine_map<(d0)[s0] -> (s0 + d0 mod s0 + d0 ceildiv s0 + s0)>} : () -> ()
  return
}
