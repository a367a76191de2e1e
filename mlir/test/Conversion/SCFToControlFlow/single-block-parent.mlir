// RUN: mlir-opt %s -convert-scf-to-cf | FileCheck %s
// RUN: mlir-opt %s -convert-scf-to-cf -convert-scf-to-cf | FileCheck %s

// CHECK-LABEL: func @in_alloca_scope
//  CHECK-NEXT:   memref.alloca_scope
//  CHECK-NEXT:     %[[R:.*]] = scf.execute_region -> i32 {
//  CHECK-NEXT:       cf.cond_br
//   CHECK-NOT:       scf.execute_region
//       CHECK:       scf.yield
//  CHECK-NEXT:     }
//  CHECK-NEXT:     memref.store %[[R]]
func.func @in_alloca_scope(%m: memref<i32>, %c: i1, %a: i32, %b: i32) {
  memref.alloca_scope {
    %r = scf.if %c -> i32 {
      %x = scf.execute_region -> i32 {
        scf.yield %a : i32
      }
      scf.yield %x : i32
    } else {
      scf.yield %b : i32
    }
    memref.store %r, %m[] : memref<i32>
  }
  return
}
