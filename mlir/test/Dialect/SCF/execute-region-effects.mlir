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

// -----

// %late is replaced while the op that uses it is known to CSE. That op must not
// be known in the other branch.

// CSE-LABEL: func @unreachable_capture
//       CSE:   scf.if
//       CSE:     scf.execute_region
//       CSE:   } else {
//       CSE:     scf.execute_region
func.func @unreachable_capture(%c: i1, %x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %r = scf.if %c -> i32 {
    %0 = scf.execute_region -> i32 {
      %1 = scf.execute_region -> i32 {
        scf.yield %x : i32
      ^unreachable:
        scf.yield %late : i32
      }
      scf.yield %1 : i32
    }
    %late = arith.constant 1 : i32
    scf.yield %0 : i32
  } else {
    // Enough ops to make the table grow, which hashes its entries again.
    %k0 = arith.addi %x, %x : i32 %k1 = arith.addi %k0, %x : i32 %k2 = arith.addi %k1, %x : i32
    %k3 = arith.addi %k2, %x : i32 %k4 = arith.addi %k3, %x : i32 %k5 = arith.addi %k4, %x : i32
    %k6 = arith.addi %k5, %x : i32 %k7 = arith.addi %k6, %x : i32 %k8 = arith.addi %k7, %x : i32
    %k9 = arith.addi %k8, %x : i32 %k10 = arith.addi %k9, %x : i32 %k11 = arith.addi %k10, %x : i32
    %k12 = arith.addi %k11, %x : i32 %k13 = arith.addi %k12, %x : i32 %k14 = arith.addi %k13, %x : i32
    %k15 = arith.addi %k14, %x : i32 %k16 = arith.addi %k15, %x : i32 %k17 = arith.addi %k16, %x : i32
    %k18 = arith.addi %k17, %x : i32 %k19 = arith.addi %k18, %x : i32 %k20 = arith.addi %k19, %x : i32
    %k21 = arith.addi %k20, %x : i32 %k22 = arith.addi %k21, %x : i32 %k23 = arith.addi %k22, %x : i32
    %k24 = arith.addi %k23, %x : i32 %k25 = arith.addi %k24, %x : i32 %k26 = arith.addi %k25, %x : i32
    %k27 = arith.addi %k26, %x : i32 %k28 = arith.addi %k27, %x : i32 %k29 = arith.addi %k28, %x : i32
    %k30 = arith.addi %k29, %x : i32 %k31 = arith.addi %k30, %x : i32 %k32 = arith.addi %k31, %x : i32
    %k33 = arith.addi %k32, %x : i32 %k34 = arith.addi %k33, %x : i32 %k35 = arith.addi %k34, %x : i32
    %k36 = arith.addi %k35, %x : i32 %k37 = arith.addi %k36, %x : i32 %k38 = arith.addi %k37, %x : i32
    %k39 = arith.addi %k38, %x : i32 %k40 = arith.addi %k39, %x : i32 %k41 = arith.addi %k40, %x : i32
    %k42 = arith.addi %k41, %x : i32 %k43 = arith.addi %k42, %x : i32 %k44 = arith.addi %k43, %x : i32
    %k45 = arith.addi %k44, %x : i32 %k46 = arith.addi %k45, %x : i32 %k47 = arith.addi %k46, %x : i32
    %0 = scf.execute_region -> i32 {
      %1 = scf.execute_region -> i32 {
        scf.yield %x : i32
      ^unreachable:
        scf.yield %one : i32
      }
      scf.yield %1 : i32
    }
    %sum = arith.addi %0, %k47 : i32
    scf.yield %sum : i32
  }
  return %r : i32
}
