//===- Summaries.cpp - Facts about choices and loops ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Summaries.h"

#include "Elimination.h"
#include "Linearizer.h"
#include "Preconditions.h"
#include "Viewpoint.h"
#include "Wrapping.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// The most forms that the result of a choice is compared with.
static constexpr size_t kMaxReferences = 8;

/// Returns the viewpoint of `var`, extended to where `inner` are defined.
static Viewpoint getViewpointInside(const FactGraph &graph, VarId var,
                                    ArrayRef<VarId> inner) {
  Viewpoint view(graph, inner);
  view.addRoot(graph, var);
  return view;
}

// An outer value that a region uses is defined whether or not the region runs,
// so its facts hold along with those of `var`.
void value_bounds::findCaptures(FactGraph &graph, VarId var) {
  Context context = Viewpoint(graph, var).context;
  llvm::SmallSetVector<VarId, 16> inner;
  inner.insert(var);
  for (size_t i = 0; i < std::min(inner.size(), 2 * kWindow); ++i) {
    for (VarId operand : graph[inner[i]].operands) {
      if (!context.sees(graph[operand].scope))
        inner.insert(operand);
      else if (i > 0)
        graph[var].captures.push_back(operand);
    }
  }
}

//===----------------------------------------------------------------------===//
// Choices
//===----------------------------------------------------------------------===//

namespace {
/// Compares the cases of a choice with forms over the values around it.
class ChoiceSummarizer {
public:
  ChoiceSummarizer(FactGraph &graph, VarId var, int64_t &budget)
      : graph(graph), var(var), node(graph[var]), budget(budget) {}

  /// Summarizes `cases` with the facts of the `limit` nodes nearest to each.
  /// Returns true if more distant facts might tell more.
  bool summarize(SmallVector<Case, 0> cases, size_t limit);

private:
  SmallVector<LinearForm> findReferences();
  Interval getDistance(const LinearForm &reference);

  FactGraph &graph;
  VarId var;
  Node &node;
  int64_t &budget;
  /// The facts of each of `node.cases`.
  SmallVector<System> systems;
};
} // namespace

/// Returns the forms, over values that are defined where `var` is, whose
/// distance from `var` is worth bounding. The first is zero.
SmallVector<LinearForm> ChoiceSummarizer::findReferences() {
  if (node.isOptional && !graph.relatesOptionalChoices)
    return {LinearForm()};
  Context context = Viewpoint(graph, var).context;
  auto isOuter = [&](VarId other) {
    return other != var && context.sees(graph[other].scope);
  };
  SmallVector<LinearForm> references = {LinearForm()};
  auto add = [&](const LinearForm &form) {
    LinearForm reference;
    llvm::copy_if(form.terms, std::back_inserter(reference.terms),
                  [&](Term term) { return isOuter(term.var); });
    if (references.size() < kMaxReferences &&
        !llvm::is_contained(references, reference))
      references.push_back(std::move(reference));
  };

  // The outer part of each case, and the part that all have in common.
  ArrayRef<Case> cases = node.cases;
  LinearForm common = cases.front().value;
  for (const Case &c : cases) {
    add(c.value);
    llvm::erase_if(common.terms, [&](Term term) {
      return c.value.getCoeff(term.var) != term.coeff;
    });
  }
  add(common);

  // The outer bounds of a case that is computed inside its region.
  for (auto [c, system] : llvm::zip_equal(cases, systems)) {
    if (llvm::all_of(c.value.terms, [&](Term t) { return isOuter(t.var); }))
      continue;
    for (const Constraint &row :
         projectWithObjective(system, c.value, isOuter, budget).constraints) {
      int64_t coeff = row.form.getCoeff(kObjective);
      if (std::abs(coeff) != 1)
        continue;
      if (MaybeForm bound = LinearForm::ofVar(kObjective) - row.form * coeff)
        add(*bound);
    }
  }
  return references;
}

/// Returns the range of `var - reference`.
Interval ChoiceSummarizer::getDistance(const LinearForm &reference) {
  Interval distance = Interval::contradiction();
  for (auto [c, system] : llvm::zip_equal(node.cases, systems)) {
    MaybeForm difference = c.value - reference;
    distance = distance.hull(difference && difference->isConstant()
                                 ? Interval::point(difference->constant)
                                 : getRange(system, difference, budget));
    if (!distance.contradictory && !distance.hasEnd())
      break;
  }
  return distance;
}

bool ChoiceSummarizer::summarize(SmallVector<Case, 0> cases, size_t limit) {
  node.cases.clear();
  bool isTruncated = false;
  Interval range = Interval::contradiction();
  for (Case &c : cases) {
    System system;
    if (budget > 0) {
      Viewpoint view = getViewpointInside(graph, var, c.roots);
      view.assumptions = c.guards;
      appendZero(view.assumptions, graph.getForm(var) - c.value);
      GatherOptions options = {limit};
      options.isTruncated = &isTruncated;
      system = gather(graph, view, options);
      budget -= system.size() + node.operands.size();
    }
    Interval caseRange = getRange(system, c.value, budget);
    // A case whose facts contradict each other is never taken.
    if (caseRange.contradictory)
      continue;
    range = range.hull(caseRange);
    node.cases.push_back(std::move(c));
    systems.push_back(std::move(system));
  }
  if (node.cases.empty())
    return false;

  bool isPartial = node.mayBeSpeculated && !node.alternativesCoverAll;
  SmallVector<std::pair<LinearForm, Interval>> distances;
  for (LinearForm &reference : findReferences()) {
    Interval distance = reference.isConstant() ? range : getDistance(reference);
    distances.emplace_back(std::move(reference), distance);
    if (distance.getPoint())
      break;
  }
  // A definition comes first, as it decides which facts limit the operands.
  if (std::optional<int64_t> point = distances.back().second.getPoint()) {
    node.cases.clear();
    graph.define(var, distances.pop_back_val().first + *point);
  }
  for (const auto &[reference, distance] : distances) {
    MaybeForm form = graph.getForm(var) - reference;
    if (isPartial)
      addFactsOfSpeculatedOp(graph, var, form, distance, Fact::Derived);
    else
      graph.addFacts(var, form, distance);
  }
  return isTruncated && llvm::any_of(node.cases, [&](const Case &c) {
           return c.value.terms != node.cases.front().value.terms;
         });
}

void value_bounds::summarizeAlternatives(FactGraph &graph, VarId var) {
  Node &node = graph[var];
  Linearizer linearizer(graph, var);
  SmallVector<Case, 0> cases;
  for (const Alternative &alternative : node.alternatives) {
    Case &c = cases.emplace_back();
    llvm::append_range(c.roots, getVars(alternative.value));
    c.value = linearizer.linearize(alternative.value);
    for (const Expr &guard : alternative.guards)
      appendNonNegative(c.guards, linearizer.linearize(guard));
  }
  FactGraph::Budget &budget = graph.budget;
  bool isTruncated = ChoiceSummarizer(graph, var, budget.summaries)
                         .summarize(std::move(cases), kWindow);
  // What orders the cases may lie far away, and nothing else would carry that
  // past the choice.
  if (isTruncated && node.needsSummary() && !node.isOptional &&
      budget.distantSummaries > 0)
    ChoiceSummarizer(graph, var, budget.distantSummaries)
        .summarize(node.cases, SIZE_MAX);
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

static bool isLargeStep(const Interval &step) {
  return (step.min && std::abs(*step.min) >= kLargeStep) ||
         (step.max && std::abs(*step.max) >= kLargeStep);
}

static Drift getDrift(FactGraph &graph, VarId var) {
  const Recurrence &recurrence = graph[var].recurrence.front();
  Linearizer linearizer(graph, var);
  LinearForm next = linearizer.linearize(recurrence.next);
  MaybeForm step = next - graph.getForm(recurrence.current);
  if (step && *step == LinearForm())
    return {Interval::point(0), {}, {}};

  SmallVector<VarId> inner(getVars(recurrence.next));
  inner.push_back(recurrence.current);
  System system;
  if (graph.budget.summaries > 0)
    system =
        gather(graph, getViewpointInside(graph, var, inner), {2 * kWindow});
  auto measure = [&](const MaybeForm &form) {
    if (form && form->isConstant())
      return Interval::point(form->constant);
    Interval range = getRange(system, form, graph.budget.summaries);
    return range.contradictory ? Interval() : range;
  };
  Drift drift = {measure(step ? graph.expand(*step) : step),
                 measure(next - linearizer.linearize(recurrence.init)),
                 measure(next)};
  if (graph[var].isSize)
    return drift;

  // A body that only adds to the value leaves it below 2^63.
  if (isLargeStep(drift.step))
    drift.step = {};
  else if (getMagnitude(graph, next) < 0x1p63)
    return drift;
  drift.magnitude = kWrappedMagnitude;
  return drift;
}

void value_bounds::measureDrift(FactGraph &graph, VarId var) {
  graph[var].drift.assign(1, getDrift(graph, var));
}

void value_bounds::summarizeRecurrence(FactGraph &graph, VarId var) {
  const Recurrence &recurrence = graph[var].recurrence.front();
  Drift drift = graph[var].drift.front();
  Linearizer linearizer(graph, var);

  LinearForm init = linearizer.linearize(recurrence.init);
  if (drift.step.getPoint() == 0)
    return graph.define(var, init);
  MaybeForm count;
  if (recurrence.iterations)
    count = linearizer.linearize(*recurrence.iterations);
  if (count && *count == LinearForm())
    return graph.define(var, init);
  if (count && drift.step.getPoint())
    return graph.define(var, init + count * *drift.step.min);

  // A known number of steps that are the same, though not constant.
  if (count && count->isConstant() && !recurrence.isInside &&
      drift.magnitude != kWrappedMagnitude) {
    Context context = Viewpoint(graph, var).context;
    MaybeForm step = linearizer.linearize(recurrence.next) -
                     graph.getForm(recurrence.current);
    MaybeForm result = init + step * count->constant;
    if (result && !looksLikeWrapping(graph, *result) &&
        llvm::all_of(step->terms, [&](Term term) {
          return context.sees(graph[term.var].scope);
        }))
      return graph.define(var, result);
  }

  MaybeForm total = graph.getForm(var) - init;
  if (drift.step.min && (count || *drift.step.min >= 0))
    graph.addFacts(var, count ? total - count * *drift.step.min : total,
                   {0, {}});
  if (drift.step.max && (count || *drift.step.max <= 0))
    graph.addFacts(var, count ? total - count * *drift.step.max : total,
                   {{}, 0});

  // The value is some iteration's `next`, or `init` if there may be none.
  if (!count || !count->isConstant()) {
    drift.fromInit = drift.fromInit.hull(Interval::point(0));
    if (drift.next.hasEnd()) {
      drift.next = drift.next.hull(
          getRange(gather(graph, Viewpoint(graph, var), {kWindow}), init,
                   graph.budget.summaries));
    }
  }
  graph.addFacts(var, total, drift.fromInit);
  graph.addFacts(var, graph.getForm(var), drift.next);
}
