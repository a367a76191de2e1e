//===- Preconditions.cpp - Facts about speculated ops ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Preconditions.h"

#include "Viewpoint.h"

using namespace mlir;
using namespace mlir::value_bounds;

void value_bounds::addFactsOfSpeculatedOp(FactGraph &graph, VarId var,
                                          const MaybeForm &form,
                                          const Interval &range,
                                          Fact::Kind kind) {
  SmallVectorImpl<Fact> &facts = graph[var].facts;
  size_t first = facts.size();
  graph.addFacts(var, form, range, Fact::Precondition);

  std::optional<System> known;
  auto getKnown = [&]() -> const System & {
    if (!known)
      known = gather(graph, Viewpoint(graph, graph[var].operands), {kWindow});
    return *known;
  };
  auto getSide = [&](const Fact &fact) { return fact.form.getCoeff(var); };
  for (Fact &fact : llvm::drop_begin(facts, first)) {
    SmallVector<const Constraint *> together = {&fact};
    for (const Fact &other : facts)
      if (other.kind != Fact::Precondition && getSide(other) &&
          getSide(other) != getSide(fact))
        together.push_back(&other);
    if (canAlwaysHold(graph, var, together, getKnown))
      fact.kind = kind;
  }
}

void value_bounds::addFactOfSize(FactGraph &graph, VarId var) {
  // No op is trusted here, as buffer hoisting speculates allocations too.
  const Node &node = graph[var];
  bool isBoundedAbove =
      node.definition || llvm::any_of(node.facts, [&](const Fact &fact) {
        return fact.isEquality || fact.form.getCoeff(var) < 0;
      });
  graph.addFacts(var, graph.getForm(var), {0, std::nullopt},
                 isBoundedAbove ? Fact::Precondition : Fact::Derived);
}
