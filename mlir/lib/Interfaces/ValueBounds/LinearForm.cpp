//===- LinearForm.cpp - Sparse integer linear forms -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinearForm.h"

#include "llvm/Support/MathExtras.h"

#include <numeric>

using namespace mlir;
using namespace mlir::value_bounds;

int64_t LinearForm::getCoeff(VarId var) const {
  const Term *it = llvm::partition_point(
      terms, [&](const Term &term) { return term.var < var; });
  return it != terms.end() && it->var == var ? it->coeff : 0;
}

int64_t LinearForm::getGcd() const {
  int64_t gcd = 0;
  for (const Term &term : terms) {
    gcd = std::gcd(gcd, term.coeff);
    if (gcd == 1)
      break;
  }
  return gcd;
}

llvm::hash_code LinearForm::hashTerms() const {
  // Each row of each elimination is hashed, so this has to be cheap.
  constexpr uint64_t kOdd = 0x9e3779b97f4a7c15;
  uint64_t hash = 0;
  for (const Term &term : terms)
    hash = ((hash + term.var + 1) * kOdd + uint64_t(term.coeff)) * kOdd;
  return size_t(hash >> 32);
}

LinearForm LinearForm::operator-() const {
  LinearForm result = *this;
  for (Term &term : result.terms)
    term.coeff = -term.coeff;
  result.constant = -constant;
  return result;
}

MaybeForm value_bounds::combine(int64_t aScale, const LinearForm &a,
                                int64_t bScale, const LinearForm &b) {
  bool overflow = false;
  auto mix = [&](int64_t x, int64_t y) {
    int64_t sum = 0;
    overflow |= llvm::MulOverflow(x, aScale, x) ||
                llvm::MulOverflow(y, bScale, y) ||
                llvm::AddOverflow(x, y, sum) ||
                sum == std::numeric_limits<int64_t>::min();
    return sum;
  };
  LinearForm result;
  result.constant = mix(a.constant, b.constant);
  ArrayRef<Term> left = a.terms, right = b.terms;
  while (!left.empty() || !right.empty()) {
    VarId var = left.empty()    ? right.front().var
                : right.empty() ? left.front().var
                                : std::min(left.front().var, right.front().var);
    auto take = [&](ArrayRef<Term> &terms) -> int64_t {
      if (terms.empty() || terms.front().var != var)
        return 0;
      return std::exchange(terms, terms.drop_front()).front().coeff;
    };
    if (int64_t coeff = mix(take(left), take(right)))
      result.terms.push_back({var, coeff});
  }
  return overflow ? std::nullopt : MaybeForm(std::move(result));
}

MaybeForm value_bounds::operator+(const MaybeForm &a, const MaybeForm &b) {
  return a && b ? combine(1, *a, 1, *b) : std::nullopt;
}

MaybeForm value_bounds::operator-(const MaybeForm &a, const MaybeForm &b) {
  return a && b ? combine(1, *a, -1, *b) : std::nullopt;
}

MaybeForm value_bounds::operator+(const MaybeForm &a, int64_t b) {
  return a ? combine(1, *a, b, LinearForm::ofConstant(1)) : std::nullopt;
}

MaybeForm value_bounds::operator-(const MaybeForm &a, int64_t b) {
  return a ? combine(1, *a, b, LinearForm::ofConstant(-1)) : std::nullopt;
}

MaybeForm value_bounds::operator*(const MaybeForm &a, int64_t b) {
  return a ? combine(b, *a, 0, LinearForm()) : std::nullopt;
}

void value_bounds::appendNonNegative(SmallVectorImpl<Constraint> &constraints,
                                     MaybeForm form) {
  if (form && (!form->isConstant() || form->constant < 0))
    constraints.push_back({std::move(*form), /*isEquality=*/false});
}

void value_bounds::appendZero(SmallVectorImpl<Constraint> &constraints,
                              MaybeForm form) {
  if (form && (!form->isConstant() || form->constant != 0))
    constraints.push_back({std::move(*form), /*isEquality=*/true});
}

void value_bounds::appendInRange(SmallVectorImpl<Constraint> &constraints,
                                 const MaybeForm &form, const Interval &range) {
  if (std::optional<int64_t> point = range.getPoint())
    return appendZero(constraints, form - *point);
  if (range.min)
    appendNonNegative(constraints, form - *range.min);
  if (range.max)
    appendNonNegative(constraints, form * -1 + *range.max);
}

Interval Interval::hull(const Interval &other) const {
  if (contradictory || other.contradictory)
    return contradictory ? other : *this;
  Interval result;
  if (min && other.min)
    result.min = std::min(*min, *other.min);
  if (max && other.max)
    result.max = std::max(*max, *other.max);
  return result;
}

Interval Interval::intersect(const Interval &other) const {
  Interval result = *this;
  if (other.min && !isAtLeast(*other.min))
    result.min = other.min;
  if (other.max && !isAtMost(*other.max))
    result.max = other.max;
  if (contradictory || other.contradictory ||
      (result.min && result.max && *result.min > *result.max))
    return contradiction();
  return result;
}
