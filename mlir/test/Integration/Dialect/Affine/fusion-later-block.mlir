// RUN: mlir-opt %s -affine-loop-fusion -convert-linalg-to-loops -lower-affine -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s --check-prefix=PRIVATE

// Another block reads what the producer has written.
func.func @read() {
  %c3 = arith.constant 3 : index
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  %last = memref.load %t[%c3] : memref<4xi32>
  vector.print %last : i32
  return
}

// It does so after overwriting only a part.
func.func @affine_read() {
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  %nine = arith.constant 9 : i32
  affine.for %i = 0 to 2 {
    affine.store %nine, %t[%i] : memref<4xi32>
  }
  %last = affine.load %t[2] : memref<4xi32>
  vector.print %last : i32
  return
}

// The second run of the block reads what the first has written.
func.func @next_run() {
  %true = arith.constant true
  %false = arith.constant false
  %nine = arith.constant 9 : i32
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  affine.store %nine, %t[1] : memref<4xi32>
  cf.br ^body(%true : i1)
^body(%again: i1):
  %last = affine.load %t[1] : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.cond_br %again, ^body(%false : i1), ^end
^end:
  vector.print %last : i32
  return
}

// So does the second iteration of a loop.
func.func @next_iteration() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  scf.for %k = %c0 to %c2 step %c1 {
    %again = arith.cmpi eq, %k, %c1 : index
    scf.if %again {
      %last = affine.load %t[3] : memref<4xi32>
      vector.print %last : i32
    }
    affine.for %i = 0 to 4 {
      %x = arith.index_cast %i : index to i32
      affine.store %x, %t[%i] : memref<4xi32>
    }
    affine.for %i = 0 to 4 {
      %v = affine.load %t[%i] : memref<4xi32>
      affine.store %v, %u[%i] : memref<4xi32>
    }
  }
  return
}

// The producer itself reads what its last run has written.
func.func @accumulate() {
  %true = arith.constant true
  %false = arith.constant false
  %one = arith.constant 1 : i32
  %t = memref.alloc() : memref<4xi32>
  %u = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    affine.store %one, %t[%i] : memref<4xi32>
  }
  cf.br ^body(%true : i1)
^body(%again: i1):
  affine.for %i = 0 to 4 {
    %old = affine.load %t[%i] : memref<4xi32>
    %new = arith.addi %old, %one : i32
    affine.store %new, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.cond_br %again, ^body(%false : i1), ^end
^end:
  %last = affine.load %u[2] : memref<4xi32>
  vector.print %last : i32
  return
}

// This one starts each element anew.
// PRIVATE-LABEL: func.func private @starts_anew
//       PRIVATE:   memref.alloc() : memref<1xi32>
func.func private @starts_anew(%u: memref<4xi32>, %x: i32, %again: i1) {
  %t = memref.alloc() : memref<4xi32>
  cf.br ^body
^body:
  affine.for %i = 0 to 4 {
    affine.store %x, %t[%i] : memref<4xi32>
    %old = affine.load %t[%i] : memref<4xi32>
    %new = arith.addi %old, %x : i32
    affine.store %new, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.cond_br %again, ^body, ^end
^end:
  return
}

// The later block overwrites everything first, by columns.
// PRIVATE-LABEL: func.func private @overwritten
//       PRIVATE:   memref.alloc() : memref<1x1xi32>
func.func private @overwritten(%u: memref<4x8xi32>, %x: i32) -> i32 {
  %t = memref.alloc() : memref<4x8xi32>
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 8 {
      affine.store %x, %t[%i, %j] : memref<4x8xi32>
    }
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 8 {
      %v = affine.load %t[%i, %j] : memref<4x8xi32>
      affine.store %v, %u[%i, %j] : memref<4x8xi32>
    }
  }
  cf.br ^next
^next:
  affine.for %j = 0 to 8 {
    affine.for %i = 0 to 4 {
      affine.store %x, %t[%i, %j] : memref<4x8xi32>
    }
  }
  %last = affine.load %t[3, 7] : memref<4x8xi32>
  return %last : i32
}

// PRIVATE-LABEL: func.func private @filled
//       PRIVATE:   memref.alloc() : memref<1xi32>
func.func private @filled(%u: memref<4xi32>, %x: i32) -> i32 {
  %t = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  linalg.fill ins(%x : i32) outs(%t : memref<4xi32>)
  %last = affine.load %t[3] : memref<4xi32>
  return %last : i32
}

// PRIVATE-LABEL: func.func private @copied_over
//       PRIVATE:   memref.alloc() : memref<1xi32>
func.func private @copied_over(%u: memref<4xi32>, %x: i32) -> i32 {
  %t = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  memref.copy %u, %t : memref<4xi32> to memref<4xi32>
  %last = affine.load %t[3] : memref<4xi32>
  return %last : i32
}

// PRIVATE-LABEL: func.func private @copied_out
//   PRIVATE-NOT:   memref<1xi32>
//       PRIVATE:   return
func.func private @copied_out(%u: memref<4xi32>, %x: i32) -> i32 {
  %t = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^next
^next:
  memref.copy %t, %u : memref<4xi32> to memref<4xi32>
  %last = affine.load %t[3] : memref<4xi32>
  return %last : i32
}

// Users that cannot see the producer's values leave it its private buffer.
// PRIVATE-LABEL: func.func private @harmless
//       PRIVATE:   memref.alloc() : memref<1xi32>
func.func private @harmless(%u: memref<4xi32>, %x: i32, %k: index) -> (i32, index) {
  %t = memref.alloc() : memref<4xi32>
  %before = memref.load %t[%k] : memref<4xi32>
  cf.br ^body
^body:
  affine.for %i = 0 to 4 {
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %v = affine.load %t[%i] : memref<4xi32>
    affine.store %v, %u[%i] : memref<4xi32>
  }
  cf.br ^end
^end:
  memref.store %x, %t[%k] : memref<4xi32>
  %size = memref.dim %t, %k : memref<4xi32>
  memref.dealloc %t : memref<4xi32>
  return %before, %size : i32, index
}

func.func @main() {
  // CHECK: 3
  call @read() : () -> ()
  // CHECK-NEXT: 2
  call @affine_read() : () -> ()
  // CHECK-NEXT: 1
  call @next_run() : () -> ()
  // CHECK-NEXT: 3
  call @next_iteration() : () -> ()
  // CHECK-NEXT: 3
  call @accumulate() : () -> ()
  return
}
