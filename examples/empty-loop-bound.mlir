// The loop does not run if %n is 8 or more, so nothing bounds %min. Stock MLIR
// lets `%n <= %i < 8` escape the loop, and bounds it by 7.

// REQUIRES: value-bounds
// RUN: mlir-opt %s -verify-diagnostics \
// RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

func.func @bound(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %last = scf.for %i = %n to %c8 step %c1 iter_args(%a = %n) -> index {
    scf.yield %i : index
  }
  %min = affine.min affine_map<(d0, d1) -> (d0, d1)>(%n, %last)
  // expected-error @below {{could not reify bound}}
  %bound = "test.reify_bound"(%min) {type = "UB", constant} : (index) -> index
  return %bound : index
}
