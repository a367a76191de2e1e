// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:   -llvm-check-lowered=allowed-dialects=omp

llvm.func @lowered(%x: f32) -> f32 {
  omp.barrier
  %0 = llvm.intr.exp(%x) : (f32) -> f32
  llvm.return %0 : f32
}

// -----

llvm.func @each_kind_once(%x: f32) -> f32 {
  // expected-error @below {{'math.exp' op was not lowered to the LLVM dialect (first of 2)}}
  %0 = math.exp %x : f32
  %1 = math.exp %0 : f32
  // expected-error @below {{'arith.negf' op was not lowered to the LLVM dialect}}
  %2 = arith.negf %1 : f32
  llvm.return %2 : f32
}

// -----

llvm.func @casts_around_an_op(%x: i64) -> i64 {
  %0 = builtin.unrealized_conversion_cast %x : i64 to index
  // expected-error @below {{'index.add' op was not lowered}}
  %1 = index.add %0, %0
  %2 = builtin.unrealized_conversion_cast %1 : index to i64
  llvm.return %2 : i64
}

// -----

llvm.func @only_a_cast(%x: i64) -> f64 {
  // expected-error @below {{'builtin.unrealized_conversion_cast' op was not lowered}}
  %0 = builtin.unrealized_conversion_cast %x : i64 to f64
  llvm.return %0 : f64
}

// -----

module @nested {
  // expected-error @below {{'func.func' op was not lowered}}
  func.func private @declaration()
}
