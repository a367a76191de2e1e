//===- Conditions.cpp - What a comparison implies -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conditions.h"

#include <limits>

using namespace mlir;
using namespace mlir::value_bounds;

/// The most `i1` values that one set of premises is taken apart into.
static constexpr size_t kMaxConditions = 32;

/// Expressions that are all not negative.
using Guards = SmallVector<AffineExpr, 3>;

void Premises::add(Value condition, bool outcome) {
  if (conditions.size() == kMaxConditions ||
      llvm::is_contained(conditions, std::pair(condition, outcome)))
    return;
  conditions.emplace_back(condition, outcome);
  Operation *op = condition.getDefiningOp();
  if (const auto *interface = ValueBoundsDialectInterface::lookup(op))
    interface->describeCondition(op, outcome, *this);
}

/// Returns an expression for `var`, or null if `set` should not get one.
static AffineExpr getExpr(const ValueBoundsConstraintSet::Variable &var,
                          ValueBoundsConstraintSet &set) {
  SmallVector<AffineExpr> operands;
  for (auto [value, dim] : var.getOperands()) {
    if (!dim && !value.getType().isIndex() && Engine::of(set).isDense)
      return nullptr;
    operands.push_back(set.getExpr(value, dim));
  }
  // Affine expressions do not check the sums of their constants for overflow.
  AffineExpr expr = var.getMap().getResult(0).replaceSymbols(operands);
  return expr == std::numeric_limits<int64_t>::min() ? nullptr : expr;
}

/// Returns one or two cases, of which one holds if `comparison` does.
static SmallVector<Guards, 2> getGuards(const Comparison &comparison,
                                        ValueBoundsConstraintSet &set) {
  AffineExpr low = getExpr(comparison.lhs, set);
  AffineExpr high = getExpr(comparison.rhs, set);
  Order order = comparison.order;
  if (!low || !high || (~order).isEmpty())
    return {Guards()};
  if (order.less && order.greater)
    return {Guards{high - low - 1}, Guards{low - high - 1}};
  if (!order.less && !order.greater)
    return {Guards{high - low, low - high}};
  if (order.greater)
    std::swap(low, high);
  AffineExpr gap = order.equal ? high - low : high - low - 1;
  if (!comparison.isUnsigned)
    return {Guards{gap}};
  // Nearly anything is below a negative number.
  if (auto constant = dyn_cast<AffineConstantExpr>(high))
    return {constant.getValue() < 0 ? Guards() : Guards{low, gap}};
  return {Guards{low, gap}, Guards{-high - 1}};
}

void value_bounds::appendAlternatives(Alternatives &alternatives,
                                      AffineExpr value,
                                      const Premises &premises,
                                      ValueBoundsConstraintSet &cstr) {
  // One comparison may split the alternative in two.
  Guards common;
  SmallVector<Guards, 2> split = {Guards()};
  for (const Comparison &comparison : premises.comparisons) {
    SmallVector<Guards, 2> cases = getGuards(comparison, cstr);
    if (cases.size() == 1)
      common.append(cases.front());
    else if (split.size() == 1 && Engine::of(cstr).isThorough())
      split = std::move(cases);
  }
  for (Guards &guards : split) {
    guards.append(common);
    alternatives.emplace_back(value, guards);
  }
}

void value_bounds::addComparison(ValueBoundsConstraintSet &set, VarId var,
                                 const Comparison &comparison) {
  Engine &engine = Engine::of(set);
  Condition condition;
  for (const Guards &guards : getGuards(comparison, set)) {
    auto &translated = condition.cases.emplace_back();
    for (AffineExpr guard : guards)
      translated.push_back(engine.translate(guard));
  }
  engine.graph.addCondition(var, std::move(condition));
}

void value_bounds::populatePremises(Value value, const Premises &premises,
                                    ValueBoundsConstraintSet &cstr) {
  VarId var = Engine::of(cstr).getVar(cstr, value, /*dim=*/std::nullopt);
  for (const Comparison &comparison : premises.comparisons)
    addComparison(cstr, var, comparison);
}

void value_bounds::populateRegionOrder(Region &earlier, Region &later,
                                       ValueBoundsConstraintSet &cstr) {
  Engine::of(cstr).graph.earlierRegions[&later] = &earlier;
}
