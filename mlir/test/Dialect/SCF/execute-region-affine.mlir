// RUN: mlir-opt %s -control-flow-sink | FileCheck %s --check-prefix=SINK
// RUN: mlir-opt %s -inline=default-pipeline=cse | FileCheck %s --check-prefix=INLINE
// RUN: mlir-opt %s -affine-loop-invariant-code-motion | FileCheck %s --check-prefix=LICM

// %n is a symbol only at the top level. So is the size of %view, which lowering
// linalg.fill to affine loops needs.

// SINK-LABEL: func @symbols_stay
//       SINK:   arith.addi
//       SINK:   memref.subview
//       SINK:   scf.execute_region
//  SINK-NEXT:     arith.negf
func.func @symbols_stay(%m: memref<?xf32>, %a: index, %v: f32) {
  %n = arith.addi %a, %a : index
  %view = memref.subview %m[0] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
  %w = arith.negf %v : f32
  scf.execute_region {
    linalg.fill ins(%w : f32) outs(%view : memref<?xf32, strided<[1]>>)
    scf.yield
  }
  return
}

// SINK-LABEL: func @region_is_a_symbol
//       SINK:   scf.execute_region
//       SINK:   scf.if
func.func @region_is_a_symbol(%m: memref<?xf32>, %a: index, %c: i1, %v: f32) {
  %n = scf.execute_region -> index {
    %sum = arith.addi %a, %a : index
    scf.yield %sum : index
  }
  scf.if %c {
    affine.for %i = 0 to %n {
      affine.store %v, %m[%i] : memref<?xf32>
    }
  }
  return
}

// The region has no effects, but %i could not bound the loop in it.

// INLINE-LABEL: func @caller
//       INLINE:   call @callee
func.func @caller(%m: memref<8xf32>, %v: f32) {
  affine.for %i = 0 to 8 {
    %r = func.call @callee(%i, %v) : (index, f32) -> f32
    affine.store %r, %m[%i] : memref<8xf32>
  }
  return
}

func.func private @callee(%n: index, %v: f32) -> f32 {
  %r = scf.execute_region -> f32 {
    %sum = affine.for %i = 0 to %n iter_args(%a = %v) -> f32 {
      %b = arith.addf %a, %v : f32
      affine.yield %b : f32
    }
    scf.yield %sum : f32
  }
  return %r : f32
}

// linalg.index is valid only directly in its structured op.

// SINK-LABEL: func @index_stays
//       SINK:   linalg.index
//  SINK-NEXT:   scf.execute_region
func.func @index_stays(%m: memref<8xindex>) {
  linalg.map outs(%m : memref<8xindex>) () {
    %i = linalg.index 0 : index
    %r = scf.execute_region -> index {
      scf.yield %i : index
    }
    linalg.yield %r : index
  }
  return
}

// The loop follows %p into the branch, and its bound must not follow the loop.

// SINK-LABEL: func @sunk_loop_keeps_its_bound
//       SINK:   arith.index_cast %{{.*}} : i32 to index
//       SINK:   scf.if
//       SINK:     affine.for
func.func @sunk_loop_keeps_its_bound(%c: i1, %k: i32, %j: i16, %z: f32, %m: memref<?xf32>) {
  %n = arith.index_cast %k : i32 to index
  %p = arith.index_cast %j : i16 to index
  %s = affine.for %i = 0 to %n iter_args(%a = %z) -> f32 {
    %b = scf.execute_region -> f32 {
      %x = arith.addf %a, %a : f32
      scf.yield %x : f32
    }
    affine.yield %b : f32
  }
  scf.if %c {
    memref.store %s, %m[%p] : memref<?xf32>
    memref.store %z, %m[%p] : memref<?xf32>
  }
  return
}

// Neither branch has effects. One captures the induction variable.

// LICM-LABEL: func @captures
//       LICM:   scf.if
//       LICM:     arith.addi
//       LICM:   affine.for
//  LICM-NEXT:     scf.if
//       LICM:       arith.muli
func.func @captures(%m: memref<4xindex>, %c: i1, %z: index) {
  affine.for %i = 0 to 4 {
    %invariant = scf.if %c -> index {
      %e = scf.execute_region -> index {
        %x = arith.addi %z, %z : index
        scf.yield %x : index
      }
      scf.yield %e : index
    } else {
      scf.yield %z : index
    }
    %variant = scf.if %c -> index {
      %e = scf.execute_region -> index {
        %x = arith.muli %i, %invariant : index
        scf.yield %x : index
      }
      scf.yield %e : index
    } else {
      scf.yield %z : index
    }
    affine.store %variant, %m[%i] : memref<4xindex>
  }
  return
}
