// RUN: mlir-opt %s -finalize-memref-to-llvm -convert-scf-to-cf \
// RUN:   -convert-arith-to-llvm -convert-func-to-llvm -convert-cf-to-llvm \
// RUN:   -reconcile-unrealized-casts -strip-debuginfo -ensure-debug-info-scope-on-llvm-func \
// RUN:   -mlir-print-debuginfo | mlir-translate -mlir-to-llvmir | FileCheck %s

// The copy is outlined, and a call that can be inlined needs a location.

// CHECK-LABEL: define void @in_loop
//       CHECK:   call void @__mlir_memref_copy_{{.*}} !dbg
func.func @in_loop(%a: memref<4x?xf32, strided<[?, ?]>>, %b: memref<4x?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    memref.copy %a, %b : memref<4x?xf32, strided<[?, ?]>> to memref<4x?xf32>
  }
  return
}
