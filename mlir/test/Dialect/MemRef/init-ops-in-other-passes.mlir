// RUN: mlir-opt %s -remove-dead-values | FileCheck %s --check-prefix=LIVE
// RUN: mlir-opt %s -buffer-deallocation-pipeline | FileCheck %s --check-prefix=FREE
// RUN: mlir-opt %s -optimize-allocation-liveness | FileCheck %s --check-prefix=ORDER
// RUN: mlir-opt %s -memref-lower-init-ops | FileCheck %s --check-prefix=LOWERED

// LIVE-LABEL: func @yielded_value
//       LIVE:   %[[SUM:.*]] = arith.addi
//       LIVE:   memref.yield %[[SUM]]
func.func @yielded_value(%m: memref<4xindex>, %k: index) {
  memref.generate %m {
  ^bb0(%i: index):
    %sum = arith.addi %i, %k : index
    memref.yield %sum : index
  } : memref<4xindex>
  return
}

// The scratch buffer is freed, and the one that is stored is not.

// FREE-LABEL: func @yielded_buffer
//       FREE:   %[[ROW:.*]] = memref.alloc() : memref<2xf32>
//       FREE:   %[[SCRATCH:.*]] = memref.alloc() {alignment = 8 : i64}
//   FREE-NOT:   memref.dealloc %[[ROW]] :
//       FREE:   memref.dealloc %[[SCRATCH]] :
//   FREE-NOT:   memref.dealloc
//       FREE:   memref.yield %[[ROW]] : memref<2xf32>
func.func @yielded_buffer(%m: memref<4xmemref<2xf32>>) {
  memref.generate %m {
  ^bb0(%i: index):
    %row = memref.alloc() : memref<2xf32>
    %scratch = memref.alloc() {alignment = 8} : memref<2xf32>
    memref.copy %scratch, %row : memref<2xf32> to memref<2xf32>
    memref.yield %row : memref<2xf32>
  } : memref<4xmemref<2xf32>>
  return
}

// The body frees a buffer, but not the one that it fills.

// ORDER-LABEL: func @frees_scratch
//       ORDER:   memref.generate
//       ORDER:   memref.yield
//       ORDER:   memref.load
func.func @frees_scratch(%j: index) -> index {
  %m = memref.alloc() : memref<4xindex>
  memref.generate %m {
  ^bb0(%i: index):
    %scratch = memref.alloc() {bufferization.manual_deallocation} : memref<index>
    memref.dealloc %scratch {bufferization.manual_deallocation} : memref<index>
    memref.yield %i : index
  } : memref<4xindex>
  %x = memref.load %m[%j] : memref<4xindex>
  return %x : index
}

// A vector of indices would not follow the width that a lowering gives index.

// LOWERED-LABEL: func @indices
// LOWERED-COUNT-2: memref.store
func.func @indices(%m: memref<2xindex>, %a: index, %b: index) {
  memref.from_elements %a, %b into %m : memref<2xindex>
  return
}
