// RUN: mlir-opt %s -control-flow-sink | FileCheck %s --check-prefix=SINK
// RUN: mlir-opt %s -inline=default-pipeline=cse | FileCheck %s --check-prefix=INLINE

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
