// RUN: mlir-opt %s -control-flow-sink | FileCheck %s

// A module is a graph region, so a region may use its own result or a later
// one. Only what comes before it is sunk.

//      CHECK: %[[OWN:.*]] = scf.execute_region
// CHECK-NEXT:   scf.yield %[[OWN]]
%own = scf.execute_region -> i32 {
  scf.yield %own : i32
}

//      CHECK: scf.execute_region
// CHECK-NEXT:   arith.constant 1
// CHECK-NEXT:   arith.addi
//      CHECK: arith.constant 2
%earlier = arith.constant 1 : i32
%sum = scf.execute_region -> i32 {
  %x = arith.addi %earlier, %later : i32
  scf.yield %x : i32
}
%later = arith.constant 2 : i32
