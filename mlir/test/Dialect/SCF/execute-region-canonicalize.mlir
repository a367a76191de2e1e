// RUN: mlir-opt %s -split-input-file -allow-unregistered-dialect \
// RUN:   -canonicalize=test-convergence | FileCheck %s

// The input has no op of the cf dialect.
// CHECK-LABEL: llvm.func @loads_cf
//   CHECK-NOT:   scf.execute_region
//       CHECK:   cf.br
llvm.func @loads_cf(%c: i1, %a: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    llvm.cond_br %c, ^yes, ^no
  ^yes:
    %b = llvm.mul %a, %a : i32
    scf.yield %b : i32
  ^no:
    scf.yield %a : i32
  }
  llvm.return %r : i32
}

// -----

// One block is inlined under any parent, and discardable attributes go with the
// op. The allocation stays in the scope that it was in.
// CHECK-LABEL: func @one_block
//  CHECK-NEXT:   scf.if
//  CHECK-NEXT:     %[[A:.*]] = memref.alloca
//  CHECK-NEXT:     "test.use"(%[[A]])
//   CHECK-NOT:   my.tag
func.func @one_block(%c: i1) {
  scf.if %c {
    %r = scf.execute_region -> memref<i32> {
      %a = memref.alloca() : memref<i32>
      scf.yield %a : memref<i32>
    } {my.tag}
    "test.use"(%r) : (memref<i32>) -> ()
  }
  return
}

// -----

// CHECK-LABEL: llvm.func @returns
//  CHECK-SAME:   (%[[X:.*]]: i32, %{{.*}}: i32)
//  CHECK-NEXT:   llvm.return %[[X]]
llvm.func @returns(%x: i32, %z: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    llvm.return %x : i32
  }
  llvm.return %z : i32
}

// -----

// A return is pure, but the region is not dead, and its results must go on
// matching the return's operands.
// CHECK-LABEL: llvm.func @returns_under_if
//  CHECK-NEXT:   scf.if
//  CHECK-NEXT:     scf.execute_region -> i32
//  CHECK-NEXT:       llvm.return
llvm.func @returns_under_if(%c: i1, %x: i32, %z: i32) -> i32 {
  scf.if %c {
    scf.execute_region {
      %r = scf.execute_region -> i32 {
        llvm.return %x : i32
      }
      scf.yield
    }
  }
  llvm.return %z : i32
}

// CHECK-LABEL: llvm.func @returns_under_region
//  CHECK-NEXT:   scf.execute_region no_inline
//  CHECK-NEXT:     scf.execute_region -> i32
//  CHECK-NEXT:       llvm.return
llvm.func @returns_under_region(%x: i32, %z: i32) -> i32 {
  scf.execute_region no_inline {
    %r = scf.execute_region -> i32 {
      llvm.return %x : i32
    }
    scf.yield
  }
  llvm.return %z : i32
}

// -----

// CHECK-LABEL: func @unreachable
//  CHECK-NEXT:   "test.abort"
//  CHECK-NEXT:   llvm.unreachable
//  CHECK-NEXT: }
func.func @unreachable() -> i32 {
  %r = scf.execute_region -> i32 {
    "test.abort"() : () -> ()
    llvm.unreachable
  }
  return %r : i32
}

// CHECK-LABEL: func @unreachable_under_if
//       CHECK:   scf.execute_region {
//  CHECK-NEXT:     llvm.unreachable
func.func @unreachable_under_if(%c: i1) {
  scf.if %c {
    scf.execute_region {
      llvm.unreachable
    }
  }
  return
}

// CHECK-LABEL: func @unknown_terminator
//  CHECK-NEXT:   "other.throw"
//  CHECK-NEXT: }
func.func @unknown_terminator() -> i32 {
  %r = scf.execute_region -> i32 {
    "other.throw"() : () -> ()
  }
  return %r : i32
}

// -----

// CHECK-LABEL: func @graph_region
func.func @graph_region(%m: memref<i32>, %a: i32, %b: i32) {
  // CHECK-NEXT: test.graph_region
  test.graph_region {
    // CHECK-NEXT: scf.execute_region
    // CHECK-NEXT:   memref.store
    // CHECK-NEXT:   memref.store
    // CHECK:      }
    scf.execute_region {
      memref.store %a, %m[] : memref<i32>
      memref.store %b, %m[] : memref<i32>
      scf.yield
    }
    // One effect needs no order.
    // CHECK-NEXT: arith.muli
    // CHECK-NEXT: memref.store
    scf.execute_region {
      %product = arith.muli %a, %b : i32
      memref.store %product, %m[] : memref<i32>
      scf.yield
    }
    // CHECK-NEXT: "test.return"
    "test.return"() : () -> ()
  }
  return
}

// -----

// CHECK-LABEL: module @feeds_itself
module @feeds_itself {
  // CHECK-NEXT: %[[R:.*]] = scf.execute_region
  // CHECK-NEXT:   scf.yield %[[R]]
  // CHECK-NEXT: }
  %r = scf.execute_region -> i32 {
    scf.yield %r : i32
  }
  // CHECK-NEXT: %[[S:.*]] = scf.execute_region
  // CHECK-NEXT:   scf.yield %[[S]]
  // CHECK-NEXT: }
  %s = scf.execute_region -> i32 {
    scf.yield %t : i32
  }
  %t = scf.execute_region -> i32 {
    scf.yield %s : i32
  }
  // CHECK-NEXT: "other.use"(%[[R]], %[[S]])
  "other.use"(%r, %s) : (i32, i32) -> ()
}

// -----

// CHECK-LABEL: ml_program.subgraph @allows_one_block
//  CHECK-NEXT:   scf.execute_region
ml_program.subgraph @allows_one_block(%c: i1, %x: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
  ^a:
    %y = "other.get"() : () -> i32
    scf.yield %y : i32
  ^b:
    scf.yield %x : i32
  }
  ml_program.output %r : i32
}

// -----

// CHECK-LABEL: func @several_in_a_block
//  CHECK-NEXT:   cf.cond_br
//       CHECK:   "test.first"
//       CHECK:   scf.execute_region no_inline
//       CHECK:   cf.cond_br
//   CHECK-NOT:   scf.execute_region
//       CHECK:   "test.last"
func.func @several_in_a_block(%c: i1, %d: i1) {
  scf.execute_region {
    cf.cond_br %c, ^a, ^b
  ^a:
    "test.first"() : () -> ()
    scf.yield
  ^b:
    scf.yield
  }
  scf.execute_region no_inline {
    cf.cond_br %c, ^a, ^b
  ^a:
    "test.middle"() : () -> ()
    scf.yield
  ^b:
    scf.yield
  }
  scf.execute_region {
    cf.cond_br %d, ^a, ^b
  ^a:
    "test.last"() : () -> ()
    scf.yield
  ^b:
    scf.yield
  }
  return
}

// -----

// CHECK-LABEL: func @results
//  CHECK-SAME:   (%{{.*}}: i1, %[[X:.*]]: i32)
//       CHECK:   %[[SEVEN:.*]] = arith.constant 7
//       CHECK:   %[[R:.*]] = scf.execute_region -> i32 no_inline {
//       CHECK:     %[[Y:.*]] = "test.get"
//       CHECK:     scf.yield %[[Y]] : i32
//       CHECK:     scf.yield %[[X]] : i32
//       CHECK:   } {my.tag = 1 : i64}
//       CHECK:   return %[[SEVEN]], %[[X]], %[[R]]
func.func @results(%c: i1, %x: i32) -> (i32, i32, i32) {
  %constant, %unused, %outside, %varies =
      scf.execute_region -> (i32, i32, i32, i32) no_inline {
    cf.cond_br %c, ^a, ^b
  ^a:
    %seven = arith.constant 7 : i32
    %y = "test.get"() : () -> i32
    scf.yield %seven, %y, %x, %y : i32, i32, i32, i32
  ^b:
    %also_seven = arith.constant 7 : i32
    scf.yield %also_seven, %x, %x, %x : i32, i32, i32, i32
  } {my.tag = 1}
  return %constant, %outside, %varies : i32, i32, i32
}

// -----

// CHECK-LABEL: func @dead
//  CHECK-NEXT:   return
func.func @dead(%c: i1, %m: memref<i32>) {
  %r = scf.execute_region -> i32 no_inline {
    %x = memref.load %m[] : memref<i32>
    cf.cond_br %c, ^a, ^b
  ^a:
    %y = arith.muli %x, %x : i32
    scf.yield %y : i32
  ^b:
    scf.yield %x : i32
  }
  return
}

// CHECK-LABEL: func @may_never_end
//       CHECK:   scf.execute_region
//       CHECK:   ^[[LOOP:bb[0-9]+]]: // 2 preds
//       CHECK:     cf.cond_br %{{.*}}, ^[[LOOP]]
func.func @may_never_end(%c: i1, %m: memref<i1>) {
  scf.if %c {
    scf.execute_region {
      cf.br ^loop
    ^loop:
      %again = memref.load %m[] : memref<i1>
      cf.cond_br %again, ^loop, ^done
    ^done:
      scf.yield
    }
  }
  return
}
