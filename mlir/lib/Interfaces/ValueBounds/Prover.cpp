//===- Prover.cpp - Ranges and signs of linear forms ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Prover.h"

#include "Elimination.h"
#include "Overflow.h"
#include "Products.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// How many choices a question takes apart, and how many cases each may have.
static constexpr unsigned kMaxSplitDepth = 3;
static constexpr size_t kMaxSplitCases = 4;

/// Returns the last choice in `form` whose cases can be tried one by one.
static std::optional<Term> findChoice(const FactGraph &graph,
                                      const Viewpoint &view,
                                      const LinearForm &form) {
  std::optional<Term> choice;
  for (Term term : form.terms) {
    const Node &node = graph[term.var];
    bool takesACase = node.alternativesCoverAll || !node.mayBeSpeculated ||
                      isInUse(graph, term.var);
    if (takesACase && !node.cases.empty() &&
        node.cases.size() <= kMaxSplitCases && view.context.sees(node.scope) &&
        (!choice || node.rank > graph[choice->var].rank))
      choice = term;
  }
  return choice;
}

static Interval getRangeByCase(FactGraph &graph, const Viewpoint &view,
                               const LinearForm &form,
                               function_ref<bool(const Interval &)> isEnough,
                               unsigned depth) {
  int64_t &budget = graph.budget.questions;
  if (budget <= 0)
    return {};
  System system = gather(graph, view);
  Interval range = getRange(system, form, budget);
  if (range.contradictory || isEnough(range))
    return range;
  if (view.usesProducts && hasProduct(graph, form)) {
    System extended = gather(graph, view, {2 * kWindow});
    appendProductLemmas(graph, extended, form, budget);
    range = range.intersect(getRange(extended, form, budget));
    if (range.contradictory || isEnough(range))
      return range;
  }
  // Elimination may have given up. Try the facts nearby, and the simple ones.
  if (system.size() > 2 * kWindow) {
    range =
        range.intersect(getRange(gather(graph, view, {kWindow}), form, budget))
            .intersect(getRangeTermByTerm(system, graph.expand(form)));
    if (range.contradictory || isEnough(range) || system.size() > 8 * kWindow)
      return range;
  }
  std::optional<Term> choice = findChoice(graph, view, form);
  if (!choice && depth == 0 && graph.isStrict)
    if (std::optional<VarId> var = findSignChoice(graph, view))
      choice = Term{*var, 0};
  if (!choice || !view.splitsCases || depth == kMaxSplitDepth)
    return range;

  bool isSubject = isInUse(graph, choice->var);
  Interval hull = Interval::contradiction();
  for (const Case &c : graph[choice->var].cases) {
    Viewpoint inner = view;
    for (VarId root : c.roots)
      inner.addRoot(graph, root);
    if (isSubject)
      llvm::append_range(inner.subjects, c.roots);
    MaybeForm difference = c.value - LinearForm::ofVar(choice->var);
    appendZero(inner.assumptions, difference);
    llvm::append_range(inner.assumptions, c.guards);
    MaybeForm innerForm = form + difference * choice->coeff;
    if (!innerForm)
      return range;
    hull = hull.hull(
        getRangeByCase(graph, inner, *innerForm, isEnough, depth + 1));
    if (!hull.contradictory && !hull.hasEnd())
      break;
  }
  return range.intersect(hull);
}

Interval
value_bounds::proveRange(FactGraph &graph, const Viewpoint &view,
                         const MaybeForm &form,
                         function_ref<bool(const Interval &)> isEnough) {
  assert(llvm::all_of(
             view.roots,
             [&](VarId root) { return graph[root].epoch == graph.epoch; }) &&
         "expected resolved roots");
  if (!form)
    return {};
  // An identity needs no facts.
  MaybeForm expanded = graph.expand(*form);
  if (expanded && expanded->isConstant())
    return Interval::point(expanded->constant);
  return getRangeByCase(graph, view, *form, isEnough, /*depth=*/0);
}

bool value_bounds::proveNonNegative(FactGraph &graph, const Viewpoint &view,
                                    const MaybeForm &form) {
  if (!form)
    return false;
  auto isDecided = [](const Interval &range) {
    return range.isAtLeast(0) || range.isAtMost(-1);
  };
  Interval range = proveRange(graph, view, form, isDecided);
  if (range.contradictory || isDecided(range))
    return range.isAtLeast(0);

  // Refuting the opposite rounds in other places, which matters only if there
  // is something to round.
  System system = gather(graph, view);
  auto hasNonUnit = [](const Constraint &row) {
    return llvm::any_of(row.form.terms,
                        [](Term term) { return std::abs(term.coeff) != 1; });
  };
  return llvm::any_of(system, hasNonUnit) &&
         implies(system, form, graph.budget.questions) &&
         !isContradictory(system, graph.budget.questions);
}
