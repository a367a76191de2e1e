// RUN: mlir-opt %s -remove-dead-values | FileCheck %s

// All edges to a block lose the same operand.
// CHECK-LABEL: func @switch
//  CHECK-SAME:     %{{.*}}: i32, %[[X:.*]]: i32, %[[Y:.*]]: i32)
//       CHECK:   default: ^bb1(%[[X]] : i32)
//  CHECK-NEXT:   0: ^bb1(%[[Y]] : i32)
//  CHECK-NEXT:   1: ^bb1(%[[X]] : i32)
//       CHECK: ^bb1(%{{[^:]*}}: i32):
func.func @switch(%flag: i32, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i32, [
    default: ^end(%x, %y : i32, i32),
    0: ^end(%y, %x : i32, i32),
    1: ^end(%x, %x : i32, i32)
  ]
^end(%live: i32, %dead: i32):
  return %live : i32
}
