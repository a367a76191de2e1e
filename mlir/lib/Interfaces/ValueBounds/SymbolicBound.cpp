//===- SymbolicBound.cpp - Bounds in terms of other variables -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SymbolicBound.h"

#include "Elimination.h"
#include "Prover.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::value_bounds;
using presburger::BoundType;

/// Code that walks an `AffineExpr` recurses, and takes time in the size of the
/// tree, so a bound may have this many terms and nest this many divisions.
static constexpr size_t kMaxTerms = 1024;
static constexpr unsigned kMaxDivisionDepth = 32;

namespace {
/// The bound `numerator floordiv denominator`.
struct Quotient {
  LinearForm numerator;
  int64_t denominator = 1;
};

/// Spells forms as affine expressions over a given set of variables.
class Speller {
public:
  Speller(MLIRContext *context, const FactGraph &graph,
          function_ref<bool(VarId)> isOperand)
      : context(context), graph(graph), isOperand(isOperand) {}

  /// Spells `bound + offset`, if that takes no other variables.
  std::optional<SymbolicBound> spell(const Quotient &bound, int64_t offset) {
    MaybeForm numerator =
        bound.numerator + LinearForm::ofConstant(offset) * bound.denominator;
    operands.clear();
    numTerms = 0;
    if (!collect(numerator, /*depth=*/0))
      return std::nullopt;
    llvm::sort(operands);
    operands.erase(llvm::unique(operands), operands.end());
    AffineExpr expr = build(*numerator).floorDiv(bound.denominator);
    return SymbolicBound{AffineMap::get(0, operands.size(), expr), operands};
  }

private:
  bool collect(const MaybeForm &form, unsigned depth) {
    MaybeForm expanded = form ? graph.expand(*form) : form;
    if (!expanded || depth > kMaxDivisionDepth)
      return false;
    return llvm::all_of(expanded->terms, [&](Term term) {
      if (++numTerms > kMaxTerms)
        return false;
      if (isOperand(term.var)) {
        operands.push_back(term.var);
        return true;
      }
      const std::optional<Nonlinear> &operation = graph[term.var].nonlinear;
      return operation && operation->isDivisionByConstant() &&
             collect(operation->lhs, depth + 1);
    });
  }

  /// Returns true if the two terms are a multiple of
  /// `x floordiv a - (x floordiv (a * b)) * b`, which is a digit of `x`.
  bool isDigit(Term fine, Term coarse) const {
    const std::optional<Nonlinear> &low = graph[fine.var].nonlinear;
    const std::optional<Nonlinear> &high = graph[coarse.var].nonlinear;
    if (!low || !high || high->rhs.constant <= low->rhs.constant ||
        high->rhs.constant % low->rhs.constant != 0)
      return false;
    int64_t base = high->rhs.constant / low->rhs.constant;
    return llvm::checkedMul(fine.coeff, -base) == coarse.coeff &&
           low->lhs == high->lhs;
  }

  AffineExpr build(const LinearForm &form) {
    LinearForm expanded = *graph.expand(form);
    // A digit is spelled `(x mod (a * b)) floordiv a`, which shows its range.
    llvm::SmallDenseMap<VarId, int64_t> moduli;
    llvm::SmallDenseSet<VarId> absorbed;
    auto isTaken = [&](Term term) {
      return moduli.contains(term.var) || absorbed.contains(term.var);
    };
    for (Term fine : expanded.terms) {
      if (!graph[fine.var].nonlinear)
        continue;
      for (Term coarse : expanded.terms) {
        if (!isDigit(fine, coarse) || isTaken(fine) || isTaken(coarse))
          continue;
        moduli[fine.var] = graph[coarse.var].nonlinear->rhs.constant;
        absorbed.insert(coarse.var);
      }
    }

    AffineExpr sum = getAffineConstantExpr(0, context);
    for (Term term : expanded.terms) {
      if (absorbed.contains(term.var))
        continue;
      AffineExpr factor;
      if (const auto &division = graph[term.var].nonlinear) {
        factor = build(division->lhs);
        if (int64_t modulus = moduli.lookup(term.var))
          factor = factor % modulus;
        factor = factor.floorDiv(division->rhs.constant);
      } else {
        factor = getAffineSymbolExpr(
            llvm::lower_bound(operands, term.var) - operands.begin(), context);
      }
      sum = sum + factor * term.coeff;
    }
    return sum + expanded.constant;
  }

  MLIRContext *context;
  const FactGraph &graph;
  function_ref<bool(VarId)> isOperand;
  SmallVector<VarId> operands;
  size_t numTerms = 0;
};
} // namespace

/// Solves `form >= 0` for the objective.
static std::optional<Quotient> solveForObjective(const LinearForm &form) {
  int64_t coeff = form.getCoeff(kObjective);
  MaybeForm rest = form - LinearForm::ofVar(kObjective) * coeff;
  // A lower bound rounds up.
  if (coeff > 0)
    rest = rest * -1 + (coeff - 1);
  if (!rest)
    return std::nullopt;
  return Quotient{std::move(*rest), std::abs(coeff)};
}

/// Returns what the objective equals, if `system` pins it down.
static std::optional<Quotient> findExactValue(const System &system,
                                              int64_t &budget) {
  for (const auto &[form, isEquality] : system) {
    int64_t coeff = form.getCoeff(kObjective);
    if (coeff && isEquality)
      return solveForObjective(coeff < 0 ? form : -form);
  }
  // The row allows just one value if it has less slack than one step.
  for (const auto &[form, isEquality] : system) {
    int64_t coeff = form.getCoeff(kObjective);
    if (coeff < 0 && implies(system, -form + (-coeff - 1), budget))
      return solveForObjective(form);
  }
  return std::nullopt;
}

/// Returns the bounds on one side of the objective that no others imply.
static SmallVector<Quotient> findTightBounds(System system, bool isLower,
                                             int64_t &budget) {
  SmallVector<Quotient> bounds;
  for (size_t i = system.size(); i-- > 0;) {
    int64_t coeff = system[i].form.getCoeff(kObjective);
    if (isLower ? coeff <= 0 : coeff >= 0)
      continue;
    System others = system;
    others.erase(others.begin() + i);
    if (implies(others, system[i].form, budget))
      system = std::move(others);
    else if (std::optional<Quotient> bound = solveForObjective(system[i].form))
      bounds.push_back(std::move(*bound));
  }
  return bounds;
}

std::optional<int64_t> value_bounds::pickBound(const Interval &range,
                                               BoundType type, bool closedUB) {
  if (type != BoundType::UB)
    return type == BoundType::LB ? range.min : range.getPoint();
  if (!range.max)
    return std::nullopt;
  return llvm::checkedAdd<int64_t>(*range.max, closedUB ? 0 : 1);
}

Interval value_bounds::findRange(FactGraph &graph, const Viewpoint &view) {
  assert(view.roots.size() == 1 && "expected one question");
  LinearForm form = graph.getForm(view.roots.front());
  Interval range = proveRange(graph, view, form, [](const Interval &range) {
    return range.getPoint().has_value();
  });
  // In code that never runs any bound is right, but a caller still builds types
  // from it. `min(8, %x)` is at most 8 there too.
  for (size_t limit = 1; range.contradictory && limit <= kWindow; limit *= 2) {
    Interval near =
        getRange(gather(graph, view, {limit}), form, graph.budget.questions);
    if (near.hasEnd())
      return near;
  }
  return range;
}

std::optional<SymbolicBound> value_bounds::findSymbolicBound(
    MLIRContext *context, FactGraph &graph, const Viewpoint &view,
    BoundType type, bool closedUB, function_ref<bool(VarId)> isOperand) {
  Interval range = findRange(graph, view);
  std::optional<SymbolicBound> constant;
  if (std::optional<int64_t> bound = pickBound(range, type, closedUB))
    constant = {AffineMap::getConstantMap(*bound, context), {}};
  if (range.getPoint())
    return constant;

  Speller speller(context, graph, isOperand);
  int64_t offset = type == BoundType::UB && !closedUB ? 1 : 0;
  LinearForm form = graph.getForm(view.roots.front());
  if (std::optional<SymbolicBound> exact = speller.spell({form}, offset))
    return exact;
  if (range.contradictory)
    return std::nullopt;

  int64_t &budget = graph.budget.questions;
  System system;
  for (size_t limit : {size_t(SIZE_MAX), kWindow}) {
    Projection projection = projectWithObjective(gather(graph, view, {limit}),
                                                 form, isOperand, budget);
    system = std::move(projection.constraints);
    if (projection.status != Projection::GaveUp)
      break;
  }
  if (isContradictory(system, budget))
    return constant;
  if (std::optional<Quotient> exact = findExactValue(system, budget))
    return speller.spell(*exact, offset);
  if (type == BoundType::EQ)
    return std::nullopt;

  SmallVector<Quotient> bounds =
      findTightBounds(std::move(system), type == BoundType::LB, budget);
  if (constant && (bounds.size() != 1 || bounds.back().numerator.isConstant()))
    return constant;
  return bounds.empty() ? constant : speller.spell(bounds.back(), offset);
}
