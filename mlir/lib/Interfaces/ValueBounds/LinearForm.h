//===- LinearForm.h - Sparse integer linear forms ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_LINEARFORM_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_LINEARFORM_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace mlir::value_bounds {

/// Names a variable. It never changes, unlike the position of a column.
using VarId = unsigned;

struct Term {
  VarId var;
  int64_t coeff;

  bool operator==(const Term &other) const {
    return var == other.var && coeff == other.coeff;
  }
};

/// A sum of terms and a constant. The terms are sorted by variable. No
/// coefficient is zero and no number is INT64_MIN, so negation cannot overflow.
struct LinearForm {
  SmallVector<Term, 3> terms;
  int64_t constant = 0;

  static LinearForm ofVar(VarId var) { return {{{var, 1}}, 0}; }
  static LinearForm ofConstant(int64_t value) { return {{}, value}; }

  bool isConstant() const { return terms.empty(); }
  int64_t getCoeff(VarId var) const;
  /// Returns the gcd of the coefficients, or zero if there are none.
  int64_t getGcd() const;
  llvm::hash_code hashTerms() const;

  LinearForm operator-() const;
  bool operator==(const LinearForm &other) const {
    return constant == other.constant && terms == other.terms;
  }
};

/// A form, or nothing if a number overflowed on the way to it.
using MaybeForm = std::optional<LinearForm>;

/// Returns `aScale * a + bScale * b`.
MaybeForm combine(int64_t aScale, const LinearForm &a, int64_t bScale,
                  const LinearForm &b);

MaybeForm operator+(const MaybeForm &a, const MaybeForm &b);
MaybeForm operator-(const MaybeForm &a, const MaybeForm &b);
MaybeForm operator+(const MaybeForm &a, int64_t b);
MaybeForm operator-(const MaybeForm &a, int64_t b);
MaybeForm operator*(const MaybeForm &a, int64_t b);

/// States that a form is zero, or else that it is not negative.
struct Constraint {
  LinearForm form;
  bool isEquality = false;
};

using System = SmallVector<Constraint, 0>;

/// Appends `form >= 0` to `constraints`, unless the form overflowed.
void appendNonNegative(SmallVectorImpl<Constraint> &constraints,
                       MaybeForm form);
/// Appends `form == 0` to `constraints`, unless the form overflowed.
void appendZero(SmallVectorImpl<Constraint> &constraints, MaybeForm form);

/// The values that a form can take. An absent end is unknown.
struct Interval {
  std::optional<int64_t> min;
  std::optional<int64_t> max;
  /// Set, with neither end, if the facts contradict each other.
  bool contradictory = false;

  static Interval point(int64_t value) { return {value, value}; }
  static Interval contradiction() { return {std::nullopt, std::nullopt, true}; }

  std::optional<int64_t> getPoint() const {
    return min == max ? min : std::nullopt;
  }
  bool hasEnd() const { return min || max; }
  bool isAtLeast(int64_t value) const { return min && *min >= value; }
  bool isAtMost(int64_t value) const { return max && *max <= value; }

  /// Returns the smallest interval that holds both.
  Interval hull(const Interval &other) const;
  Interval intersect(const Interval &other) const;
};

/// Appends to `constraints` that `form` is in `range`.
void appendInRange(SmallVectorImpl<Constraint> &constraints,
                   const MaybeForm &form, const Interval &range);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_LINEARFORM_H
