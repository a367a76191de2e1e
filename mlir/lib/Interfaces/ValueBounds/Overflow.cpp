//===- Overflow.cpp - Proving that a result fits --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Overflow.h"

#include "Elimination.h"
#include "Products.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>
#include <limits>

using namespace mlir;
using namespace mlir::value_bounds;

static constexpr int64_t kAssumedSize = int64_t(1) << 31;
static constexpr double kUnbounded = std::numeric_limits<double>::infinity();

/// The most upper bounds of a form that are tried before elimination.
static constexpr size_t kMaxUpperBounds = 16;

/// Leaves room for the rounding of doubles.
static constexpr double kMargin = 1 - 0x1p-20;

static double getTypeMagnitude(unsigned width) {
  return width ? double(uint64_t(1) << (width - 1)) : kUnbounded;
}

/// Returns a bound on the absolute value of `form` without its term in
/// `except`.
static double getReach(const FactGraph &graph, const LinearForm &form,
                       bool usesMagnitudes, VarId except = kObjective) {
  double sum = std::abs(double(form.constant));
  for (Term term : form.terms) {
    if (term.var == except)
      continue;
    const Node &node = graph[term.var];
    sum += std::abs(double(term.coeff)) * (usesMagnitudes && node.magnitude
                                               ? node.magnitude
                                               : getTypeMagnitude(node.width));
  }
  return sum;
}

double value_bounds::getStrictMagnitude(const FactGraph &graph, VarId var) {
  const Node &node = graph[var];
  auto reach = [&](const LinearForm &form, VarId except = kObjective) {
    return getReach(graph, form, /*usesMagnitudes=*/true, except);
  };
  if (node.definition)
    return reach(*node.definition) + 1;
  if (node.isSize)
    return kAssumedSize;
  if (const std::optional<Nonlinear> &operation = node.nonlinear) {
    double lhs = reach(operation->lhs), rhs = reach(operation->rhs);
    if (operation->kind == AffineExprKind::Add)
      return getTypeMagnitude(node.width);
    if (operation->kind == AffineExprKind::Mul)
      return (lhs + 1) * (rhs + 1);
    if (operation->kind == AffineExprKind::Mod)
      return rhs + 1;
    return (operation->isDivisionByConstant() ? lhs / rhs : lhs) + 1;
  }

  double below = getTypeMagnitude(node.width), above = below;
  for (const Fact &fact : node.facts) {
    int64_t coeff = fact.form.getCoeff(var);
    if (!coeff || fact.kind == Fact::Precondition)
      continue;
    double rest = reach(fact.form, var) + 1;
    if (coeff > 0 || fact.isEquality)
      below = std::min(below, rest);
    if (coeff < 0 || fact.isEquality)
      above = std::min(above, rest);
  }
  double ofCases = node.cases.empty() ? kUnbounded : 1;
  for (const Case &c : node.cases)
    ofCases = std::max(ofCases, reach(c.value));
  return std::min(std::max(below, above), ofCases);
}

/// Returns the range of the integers of `width` bits, if forms can hold that.
static Interval getTypeRange(unsigned width) {
  if (width == 0 || width == 64)
    return {};
  return {llvm::minIntN(width), llvm::maxIntN(width)};
}

void value_bounds::addFactsOfWidth(FactGraph &graph, VarId var) {
  graph.addFacts(var, LinearForm::ofVar(var), getTypeRange(graph[var].width));
}

MaybeForm value_bounds::unwrap(const FactGraph &graph, const LinearForm &form,
                               unsigned width) {
  MaybeForm result = form;
  for (Term term : form.terms) {
    const Node &node = graph[term.var];
    if (node.nonlinear && node.nonlinear->kind == AffineExprKind::Add &&
        node.width + unsigned(llvm::countr_zero(uint64_t(term.coeff))) >=
            width &&
        node.width && node.nonlinear->lhs.terms.size() <= kWindow)
      result = result +
               (node.nonlinear->lhs - LinearForm::ofVar(term.var)) * term.coeff;
  }
  return result;
}

/// Returns true if `form` is at most the largest integer of `width` bits,
/// whatever the facts are.
static bool isPlainlyNotAbove(const FactGraph &graph, const LinearForm &form,
                              unsigned width) {
  if (form.isConstant())
    return form.constant <= llvm::maxIntN(width);
  Term term = form.terms.front();
  // Rounding down to a multiple of a power of two stays within a type.
  const Node *value = &graph[term.var];
  int64_t unit = 1;
  if (const std::optional<Nonlinear> &division = value->nonlinear;
      division && division->isDivisionByConstant()) {
    VarId dividend = division->lhs.terms.front().var;
    if (division->lhs == LinearForm::ofVar(dividend) &&
        llvm::isPowerOf2_64(division->rhs.constant) &&
        division->rhs.constant < getTypeMagnitude(graph[dividend].width)) {
      value = &graph[dividend];
      unit = division->rhs.constant;
    }
  }
  if (form.terms.size() == 1 && std::abs(term.coeff) <= unit && value->width &&
      value->width <= width && form.constant <= (term.coeff > 0 ? 0 : -1))
    return true;
  return getReach(graph, form, graph.isStrict && width == 64) <
         getTypeMagnitude(width) * kMargin;
}

/// Like `isPlainlyNotAbove`, for what a few rows of `system` bound `form` by.
static bool isNotAbove(const FactGraph &graph, const System &system,
                       const LinearForm &form, unsigned width) {
  SmallVector<LinearForm, kMaxUpperBounds> bounds = {form};
  for (size_t i = 0; i < bounds.size(); ++i) {
    for (const Constraint &row : system) {
      for (Term term : bounds[i].terms) {
        int64_t coeff = row.form.getCoeff(term.var);
        if (!coeff || term.coeff % coeff != 0 ||
            (!row.isEquality && term.coeff / coeff > 0))
          continue;
        MaybeForm bound = combine(1, bounds[i], -term.coeff / coeff, row.form);
        if (bound && isPlainlyNotAbove(graph, *bound, width))
          return true;
        if (bound && bounds.size() < kMaxUpperBounds)
          bounds.push_back(std::move(*bound));
        break;
      }
    }
  }
  return false;
}

/// Returns false if elimination cannot find an upper bound of `form`.
static bool mayHaveUpperBound(const System &system, const LinearForm &form) {
  return llvm::all_of(form.terms, [&](Term term) {
    return llvm::any_of(system, [&](const Constraint &row) {
      int64_t coeff = row.form.getCoeff(term.var);
      return coeff && (row.isEquality || (coeff > 0) != (term.coeff > 0));
    });
  });
}

static bool fitsAt(FactGraph &graph, const Viewpoint &view,
                   const LinearForm &form, unsigned width, bool mayEliminate) {
  // A number is not below the least if its complement is not above the largest.
  MaybeForm complement = -form - 1;
  if (!complement)
    return false;
  auto holdsForBoth = [&, top = false, bottom = false](auto fits) mutable {
    top = top || fits(form);
    bottom = bottom || fits(*complement);
    return top && bottom;
  };
  if (holdsForBoth([&](const LinearForm &side) {
        return isPlainlyNotAbove(graph, side, width);
      }))
    return true;
  System system = gather(graph, view, {kWindow});
  if (holdsForBoth([&](const LinearForm &side) {
        return isNotAbove(graph, system, side, width);
      }))
    return true;
  if (!mayEliminate)
    return false;

  SmallVector<VarId> vars;
  for (const Constraint &row : system)
    for (Term term : row.form.terms)
      vars.push_back(term.var);
  llvm::sort(vars);
  vars.erase(llvm::unique(vars), vars.end());
  if (hasProduct(graph, form))
    appendProductLemmas(graph, system, form, graph.budget.summaries);
  if (graph.isStrict && width == 64)
    for (VarId var : vars)
      if (graph[var].isSize)
        appendInRange(system, LinearForm::ofVar(var), {{}, kAssumedSize});
  return holdsForBoth([&](const LinearForm &side) {
    return mayHaveUpperBound(system, side) &&
           getRange(system, side, graph.budget.summaries)
               .isAtMost(llvm::maxIntN(width));
  });
}

std::optional<VarId> value_bounds::findSignChoice(const FactGraph &graph,
                                                  const Viewpoint &view) {
  for (VarId var = 0; var < graph.size(); ++var) {
    const Node &node = graph[var];
    if (node.reached == graph.lastGathering && node.statements.empty() &&
        node.alternatives.size() > 2 && node.cases.size() == 2 &&
        node.alternativesCoverAll && view.context.sees(node.scope))
      return var;
  }
  return std::nullopt;
}

bool value_bounds::fitsInWidth(FactGraph &graph, VarId owner,
                               const LinearForm &form, unsigned width,
                               bool mayEliminate) {
  Viewpoint view(graph, owner);
  if (fitsAt(graph, view, form, width, mayEliminate))
    return true;
  if (!graph.isStrict || !mayEliminate)
    return false;
  std::optional<VarId> choice = findSignChoice(graph, view);
  return choice && llvm::all_of(graph[*choice].cases, [&](const Case &c) {
           MaybeForm difference = c.value - LinearForm::ofVar(*choice);
           view.assumptions = c.guards;
           appendZero(view.assumptions, difference);
           MaybeForm inner = form + difference * form.getCoeff(*choice);
           return (inner && fitsAt(graph, view, *inner, width, mayEliminate)) ||
                  isContradictory(gather(graph, view, {kWindow}),
                                  graph.budget.summaries);
         });
}
