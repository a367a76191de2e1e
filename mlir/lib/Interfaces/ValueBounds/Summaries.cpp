//===- Summaries.cpp - Facts about choices and loops ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The facts of a branch or of a loop body hold only if it runs, so they must
// not be mixed with the facts around it. They are used here, one region at a
// time, to derive facts about the op's result that name outer values only.
//
//===----------------------------------------------------------------------===//

#include "FactGraph.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// The most forms that the result of a choice is compared with.
static constexpr size_t kMaxReferences = 8;

/// Returns the viewpoint of `var`, extended to where `inner` are defined.
Viewpoint FactGraph::getViewpointInside(VarId var,
                                        ArrayRef<VarId> inner) const {
  SmallVector<VarId> roots(inner);
  roots.push_back(var);
  return getViewpoint(roots);
}

/// An outer value that a region uses is defined whether or not the region runs,
/// so its facts hold along with those of `var`.
void FactGraph::findCaptures(VarId var) {
  Context context = getViewpoint(var).context;
  llvm::SmallSetVector<VarId, 16> inner;
  inner.insert(var);
  for (size_t i = 0; i < std::min(inner.size(), 2 * kWindow); ++i) {
    for (VarId operand : nodes[inner[i]].operands) {
      if (!context.sees(nodes[operand].scope))
        inner.insert(operand);
      else if (i > 0)
        nodes[var].captures.push_back(operand);
    }
  }
}

//===----------------------------------------------------------------------===//
// Choices
//===----------------------------------------------------------------------===//

/// Returns the forms, over values that are defined where `var` is, whose
/// distance from `var` is worth bounding. `systems` has the facts of each case.
SmallVector<LinearForm> FactGraph::findReferences(VarId var,
                                                  ArrayRef<System> systems) {
  Context context = getViewpoint(var).context;
  auto isOuter = [&](VarId other) {
    return other != var && context.sees(nodes[other].scope);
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
  ArrayRef<Case> cases = nodes[var].cases;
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
         projectWithObjective(system, c.value, isOuter, budget.summaries)
             .constraints) {
      int64_t coeff = row.form.getCoeff(kObjective);
      if (std::abs(coeff) != 1)
        continue;
      if (MaybeForm bound = LinearForm::ofVar(kObjective) - row.form * coeff)
        add(*bound);
    }
  }
  return references;
}

void FactGraph::summarizeAlternatives(VarId var) {
  Node &node = nodes[var];
  SmallVector<System> systems;
  Interval range = Interval::contradiction();
  for (const Alternative &alternative : node.alternatives) {
    Case c;
    llvm::append_range(c.roots, getVars(alternative.value));
    c.value = linearize(var, alternative.value);
    for (const Expr &guard : alternative.guards)
      appendNonNegative(c.guards, linearize(var, guard));

    System system;
    if (budget.summaries > 0) {
      Viewpoint view = getViewpointInside(var, c.roots);
      view.assumptions = c.guards;
      appendZero(view.assumptions, getForm(var) - c.value);
      system = gather(view, kWindow);
      budget.summaries -= system.size() + node.operands.size();
    }
    Interval caseRange =
        value_bounds::getRange(system, c.value, budget.summaries);
    // A case whose facts contradict each other is never taken.
    if (caseRange.contradictory)
      continue;
    range = range.hull(caseRange);
    node.cases.push_back(std::move(c));
    systems.push_back(std::move(system));
  }
  if (node.cases.empty())
    return;

  for (const LinearForm &reference : findReferences(var, systems)) {
    Interval distance = range;
    if (!reference.isConstant()) {
      distance = Interval::contradiction();
      for (auto [c, system] : llvm::zip_equal(node.cases, systems)) {
        MaybeForm difference = c.value - reference;
        distance = distance.hull(
            difference && difference->isConstant()
                ? Interval::point(difference->constant)
                : value_bounds::getRange(system, difference, budget.summaries));
        if (!distance.contradictory && !distance.min && !distance.max)
          break;
      }
    }
    if (std::optional<int64_t> point = distance.getPoint()) {
      node.cases.clear();
      return define(var, reference + *point);
    }
    addFacts(var, getForm(var) - reference, distance);
  }
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

FactGraph::Drift FactGraph::measureDrift(VarId var) {
  const Recurrence &recurrence = nodes[var].recurrence.front();
  LinearForm next = linearize(var, recurrence.next);
  MaybeForm step = next - getForm(recurrence.current);
  if (step && *step == LinearForm())
    return {Interval::point(0), {}, {}};

  SmallVector<VarId> inner(getVars(recurrence.next));
  inner.push_back(recurrence.current);
  System system;
  if (budget.summaries > 0)
    system = gather(getViewpointInside(var, inner), 2 * kWindow);
  auto measure = [&](const MaybeForm &form) {
    if (form && form->isConstant())
      return Interval::point(form->constant);
    Interval range = value_bounds::getRange(system, form, budget.summaries);
    return range.contradictory ? Interval() : range;
  };
  return {measure(step ? expand(*step) : step),
          measure(next - linearize(var, recurrence.init)), measure(next)};
}

void FactGraph::summarizeRecurrence(VarId var) {
  Node &node = nodes[var];
  const Recurrence &recurrence = node.recurrence.front();
  if (recurrence.isInside && node.drift.empty())
    return unmeasured.push_back(var);
  Drift drift = recurrence.isInside ? node.drift.front() : measureDrift(var);

  LinearForm init = linearize(var, recurrence.init);
  if (drift.step.getPoint() == 0)
    return define(var, init);
  MaybeForm count;
  if (recurrence.iterations)
    count = linearize(var, *recurrence.iterations);
  if (count && *count == LinearForm())
    return define(var, init);
  if (count && drift.step.getPoint())
    return define(var, init + count * *drift.step.min);

  // A known number of steps that are the same, though not constant.
  if (count && count->isConstant() && !recurrence.isInside) {
    Context context = getViewpoint(var).context;
    MaybeForm step =
        linearize(var, recurrence.next) - getForm(recurrence.current);
    if (step && llvm::all_of(step->terms, [&](Term term) {
          return context.sees(nodes[term.var].scope);
        }))
      return define(var, init + step * count->constant);
  }

  MaybeForm total = getForm(var) - init;
  if (drift.step.min && (count || *drift.step.min >= 0))
    addFacts(var, count ? total - count * *drift.step.min : total, {0, {}});
  if (drift.step.max && (count || *drift.step.max <= 0))
    addFacts(var, count ? total - count * *drift.step.max : total, {{}, 0});

  // The value is some iteration's `next`, or `init` if there may be none.
  if (!count || !count->isConstant()) {
    drift.fromInit = drift.fromInit.hull(Interval::point(0));
    if (drift.next.min || drift.next.max) {
      drift.next = drift.next.hull(value_bounds::getRange(
          gather(getViewpoint(var), kWindow), init, budget.summaries));
    }
  }
  addFacts(var, total, drift.fromInit);
  addFacts(var, getForm(var), drift.next);
}
