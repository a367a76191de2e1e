// RUN: mlir-opt %s -split-input-file -cse | FileCheck %s --check-prefix=CSE
// RUN: mlir-opt %s -split-input-file -control-flow-sink \
// RUN: | FileCheck %s --check-prefix=SINK
// RUN: mlir-opt %s -split-input-file -ownership-based-buffer-deallocation \
// RUN:   -canonicalize | FileCheck %s --check-prefix=FREE

// A load is reused across a region that only reads, but not one that writes,
// even through a view of its own.
// CSE-LABEL: func @loads
//       CSE:   %[[A:.*]] = memref.load
//   CSE-NOT:   my.dead
//       CSE:   my.reads
//       CSE:   my.writes
//  CSE-NEXT:   %[[C:.*]] = memref.load
//  CSE-NEXT:   return %[[A]], %[[A]], %[[C]]
func.func @loads(%m: memref<2xi32>, %i: index, %j: index) -> (i32, i32, i32) {
  %a = memref.load %m[%i] : memref<2xi32>
  %dead = scf.execute_region -> i32 {
    scf.yield %a : i32
  } {my.dead}
  %x = scf.execute_region -> i32 {
    %y = memref.load %m[%j] : memref<2xi32>
    scf.yield %y : i32
  } {my.reads}
  %b = memref.load %m[%i] : memref<2xi32>
  scf.execute_region {
    %view = memref.cast %m : memref<2xi32> to memref<?xi32>
    memref.store %x, %view[%i] : memref<?xi32>
    scf.yield
  } {my.writes}
  %c = memref.load %m[%i] : memref<2xi32>
  return %a, %b, %c : i32, i32, i32
}

// -----

// Regions are merged if they capture the same values.
// CSE-LABEL: func @alike
//       CSE:   %[[A:.*]] = scf.execute_region
//       CSE:   %[[C:.*]] = scf.execute_region
//       CSE:   return %[[A]], %[[A]], %[[C]]
func.func @alike(%x: i32, %y: i32) -> (i32, i32, i32) {
  %a = scf.execute_region -> i32 {
    %sum = arith.addi %x, %y : i32
    scf.yield %sum : i32
  }
  %b = scf.execute_region -> i32 {
    %sum = arith.addi %x, %y : i32
    scf.yield %sum : i32
  }
  %c = scf.execute_region -> i32 {
    %sum = arith.addi %x, %x : i32
    scf.yield %sum : i32
  }
  return %a, %b, %c : i32, i32, i32
}

// -----

// SINK-LABEL: func @sink
//  SINK-NEXT:   scf.execute_region
//  SINK-NEXT:     arith.xori
func.func @sink(%c: i1, %a: i64, %b: i64, %m: memref<i64>) {
  %x = arith.xori %a, %b : i64
  scf.execute_region {
    cf.cond_br %c, ^use, ^end
  ^use:
    memref.store %x, %m[] : memref<i64>
    cf.br ^end
  ^end:
    scf.yield
  }
  return
}

// -----

// FREE-LABEL: func @scratch
//       FREE:   scf.execute_region
//       FREE:     %[[M:.*]] = memref.alloc
//       FREE:     bufferization.dealloc (%[[M]]
//       FREE:     scf.yield
func.func @scratch(%v: i32) -> i32 {
  %r = scf.execute_region -> i32 no_inline {
    %m = memref.alloc() : memref<i32>
    memref.store %v, %m[] : memref<i32>
    %x = memref.load %m[] : memref<i32>
    scf.yield %x : i32
  }
  return %r : i32
}
