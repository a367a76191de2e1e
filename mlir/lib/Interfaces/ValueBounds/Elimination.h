//===- Elimination.h - Sparse variable elimination --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Gaussian and Fourier-Motzkin elimination on sparse rows. A step costs time in
// the rows that it touches only, so a chain of any length takes linear time.
// Every result is implied by the input: a row that overflows, or that is one
// too many, is dropped.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_ELIMINATION_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_ELIMINATION_H

#include "LinearForm.h"

namespace mlir::value_bounds {

/// A variable that no system has, to stand for the form that is asked about.
constexpr VarId kObjective = 1u << 31;

struct Projection {
  enum Status { Done, Contradictory, GaveUp } status;
  System constraints;
};

/// Eliminates each variable for which `keep` is false. The work done is taken
/// from `budget`, and none is done if that is not positive.
Projection project(ArrayRef<Constraint> system, function_ref<bool(VarId)> keep,
                   int64_t &budget);

/// Like `project`, with `kObjective` as one more kept variable that equals
/// `objective`.
Projection projectWithObjective(System system, const LinearForm &objective,
                                function_ref<bool(VarId)> keep,
                                int64_t &budget);

/// Returns true if `system` is proved to have no integer solution.
bool isContradictory(ArrayRef<Constraint> system, int64_t &budget);

/// Returns true if `system` and `form < 0` are proved to contradict each other.
bool implies(System system, const MaybeForm &form, int64_t &budget);

/// Returns bounds on `objective` over the integer solutions of `system`.
Interval getRange(const System &system, const MaybeForm &objective,
                  int64_t &budget);

/// Like `getRange`, but in linear time, from the rows that have one variable.
Interval getRangeTermByTerm(const System &system, const MaybeForm &objective);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_ELIMINATION_H
