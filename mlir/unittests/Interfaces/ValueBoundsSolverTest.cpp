//===- ValueBoundsSolverTest.cpp - The parts of the engine ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Interfaces/ValueBounds/Elimination.h"
#include "../../lib/Interfaces/ValueBounds/Prover.h"
#include "../../lib/Interfaces/ValueBounds/Resolver.h"
#include "../../lib/Interfaces/ValueBounds/SymbolicBound.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/Region.h"

#include <gtest/gtest.h>
#include <random>

using namespace mlir;
using namespace mlir::value_bounds;

//===----------------------------------------------------------------------===//
// Elimination
//===----------------------------------------------------------------------===//

static MaybeForm formOf(VarId var) { return LinearForm::ofVar(var); }

static Interval rangeOf(const System &system, const MaybeForm &form,
                        int64_t budget = 1'000'000) {
  return getRange(system, form, budget);
}

TEST(ValueBoundsSolver, OverflowGivesNoForm) {
  EXPECT_FALSE(formOf(0) * INT64_MAX * 2);
  EXPECT_FALSE(formOf(0) + INT64_MAX + 1);
  EXPECT_EQ(formOf(0) * 3 - formOf(0) * 3, LinearForm());
}

TEST(ValueBoundsSolver, RoundsToIntegers) {
  System system;
  appendInRange(system, formOf(0) * 4, {1, 11});
  EXPECT_EQ(rangeOf(system, formOf(0)).min, 1);
  EXPECT_EQ(rangeOf(system, formOf(0)).max, 2);
  EXPECT_FALSE(rangeOf(system, formOf(0), /*budget=*/0).contradictory);
  appendZero(system, formOf(0) * 2 - 3);
  EXPECT_TRUE(rangeOf(system, formOf(0)).contradictory);
}

TEST(ValueBoundsSolver, FollowsALongChain) {
  const VarId length = 10'000;
  System system;
  appendNonNegative(system, formOf(0));
  for (VarId var = 0; var < length; ++var)
    appendNonNegative(system, formOf(var + 1) - formOf(var) - 1);
  EXPECT_EQ(rangeOf(system, formOf(length)).min, length);
}

/// Systems are drawn around a point, which their ranges must then contain.
TEST(ValueBoundsSolver, RangesHoldASolution) {
  std::mt19937 random(1);
  auto draw = [&](int64_t radius) {
    return int64_t(random() % (2 * radius + 1)) - radius;
  };
  unsigned numBounded = 0;
  for (int round = 0; round < 500; ++round) {
    int64_t point[] = {draw(9), draw(9), draw(9)};
    auto drawFormThatIsZero = [&] {
      MaybeForm form = LinearForm();
      for (auto [var, value] : llvm::enumerate(point))
        form = form + (formOf(var) - value) * draw(3);
      return form;
    };
    System system;
    for (int row = 0; row < 8; ++row)
      appendNonNegative(system, drawFormThatIsZero() + std::abs(draw(4)));
    Interval range = rangeOf(system, drawFormThatIsZero());
    ASSERT_FALSE(range.contradictory || range.isAtLeast(1) ||
                 range.isAtMost(-1));
    numBounded += range.hasEnd();
  }
  EXPECT_GT(numBounded, 250u);
}

//===----------------------------------------------------------------------===//
// Facts
//===----------------------------------------------------------------------===//

TEST(ValueBoundsSolver, UsesOnlyFactsOfEnteredRegions) {
  // for (iv = 0; iv < n; ++iv) says that n > 0, but only in its body.
  Region body;
  FactGraph graph(/*assumePositiveModulus=*/false);
  VarId n = graph.addResolvedNode(nullptr), iv = graph.addResolvedNode(&body);
  graph.addFacts(iv, formOf(iv), {0, std::nullopt});
  graph.addFacts(iv, formOf(n) - formOf(iv), {1, std::nullopt});
  VarId result = graph.addResolvedNode(nullptr);
  graph.addFacts(result, formOf(result) - formOf(iv), {0, std::nullopt});
  EXPECT_TRUE(proveNonNegative(graph, Viewpoint(graph, iv), formOf(n) - 1));
  EXPECT_FALSE(
      proveNonNegative(graph, Viewpoint(graph, result), formOf(n) - 1));
}

//===----------------------------------------------------------------------===//
// Resolution
//===----------------------------------------------------------------------===//

static Token symbol(VarId var) { return {AffineExprKind::SymbolId, var}; }
static Token number(int64_t value) { return {AffineExprKind::Constant, value}; }

static Interval resolveRange(FactGraph &graph, VarId var) {
  resolve(graph, var);
  return proveRange(graph, Viewpoint(graph, var), graph.getForm(var),
                    [](const Interval &) { return false; });
}

TEST(ValueBoundsSolver, SummarizesAChoice) {
  FactGraph graph(/*assumePositiveModulus=*/false);
  VarId input = graph.addNode(nullptr), choice = graph.addNode(nullptr);
  Expr remainder = {symbol(input), number(8), {AffineExprKind::Mod}};
  graph.setAlternatives(choice, {{remainder, {}}, {{number(-2)}, {}}});
  Interval range = resolveRange(graph, choice);
  EXPECT_EQ(range.min, -2);
  EXPECT_EQ(range.max, 7);
}

TEST(ValueBoundsSolver, SummarizesALoop) {
  // Starts at 3, and adds 2 an unknown number of times.
  Region body;
  FactGraph graph(/*assumePositiveModulus=*/false);
  VarId current = graph.addNode(&body), result = graph.addNode(nullptr);
  Expr next = {symbol(current), number(2), {AffineExprKind::Add}};
  for (VarId var : {current, result})
    graph.setRecurrence(
        var, {{number(3)}, current, next, std::nullopt, var == current});
  Interval range = resolveRange(graph, result);
  EXPECT_EQ(range.min, 3);
  EXPECT_FALSE(range.max);
}

//===----------------------------------------------------------------------===//
// Symbolic bounds
//===----------------------------------------------------------------------===//

TEST(ValueBoundsSolver, SpellsABound) {
  // 2 * var <= n
  FactGraph graph(/*assumePositiveModulus=*/false);
  VarId n = graph.addResolvedNode(nullptr);
  VarId var = graph.addResolvedNode(nullptr);
  graph.addFacts(var, formOf(n) - formOf(var) * 2, {0, std::nullopt});
  MLIRContext context;
  auto findBound = [&](presburger::BoundType type) {
    return findSymbolicBound(&context, graph, Viewpoint(graph, var), type,
                             /*closedUB=*/true,
                             [&](VarId other) { return other == n; });
  };
  std::optional<SymbolicBound> bound = findBound(presburger::BoundType::UB);
  ASSERT_TRUE(bound);
  EXPECT_EQ(bound->map.getResult(0),
            getAffineSymbolExpr(0, &context).floorDiv(2));
  EXPECT_FALSE(findBound(presburger::BoundType::LB));
}
