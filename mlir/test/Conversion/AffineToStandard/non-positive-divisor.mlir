// RUN: mlir-opt %s -lower-affine -split-input-file -verify-diagnostics

func.func @nested(%i: index, %n: index) -> index {
  // expected-error @below {{division by non-positive value is not supported}}
  %0 = affine.apply affine_map<(i)[n] -> (((i floordiv 0) ceildiv n) floordiv n mod n)>(%i)[%n]
  return %0 : index
}

// -----

func.func @bound(%n: index, %buffer: memref<?xindex>) {
  // expected-error @below {{modulo by non-positive value is not supported}}
  // expected-error @below {{failed to legalize operation 'affine.for'}}
  affine.for %i = 0 to affine_map<()[n] -> (n mod 0)>()[%n] {
    memref.store %i, %buffer[%i] : memref<?xindex>
  }
  return
}
