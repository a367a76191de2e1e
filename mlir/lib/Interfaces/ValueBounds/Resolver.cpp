//===- Resolver.cpp - From statements to linear facts ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Resolver.h"

#include "Elimination.h"
#include "Linearizer.h"
#include "Overflow.h"
#include "Preconditions.h"
#include "Summaries.h"
#include "Wrapping.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::value_bounds;

namespace {
class Resolver {
public:
  Resolver(FactGraph &graph, bool isSketch)
      : graph(graph), isSketch(isSketch) {}

  /// Resolves `roots`, in a new epoch if the present one is out of date.
  void resolveRoots(ArrayRef<VarId> roots);
  /// Measures the loops that were met, whose arguments were taken as unknown.
  void measureLoops();

private:
  void resolveOperandsFirst(VarId root);
  void resolveNode(VarId var);
  void resolveCondition(VarId var, const Condition &condition);

  FactGraph &graph;
  bool isSketch;
  /// Loop-carried arguments whose loop body is still to be measured.
  SmallVector<VarId> unmeasured;
};
} // namespace

/// Records the guards of the one case of `condition` that is possible, if the
/// facts leave only one. So `%i != 0` gives `%i > 0` if `%i` is not negative.
void Resolver::resolveCondition(VarId var, const Condition &condition) {
  Linearizer linearizer(graph, var, isSketch);
  SmallVector<System, 2> cases;
  for (ArrayRef<Expr> guards : condition.cases) {
    System &rows = cases.emplace_back();
    for (const Expr &guard : guards)
      appendNonNegative(rows, linearizer.linearize(guard));
  }
  graph.isSketch |= cases.size() > 1 && isSketch;
  if (cases.size() > 1 && !isSketch) {
    System known = gather(graph, Viewpoint(graph, var), {kWindow});
    llvm::erase_if(cases, [&](System rows) {
      rows.append(known);
      return isContradictory(rows, graph.budget.summaries);
    });
  }
  if (cases.size() != 1)
    return;
  // Elimination does better with an equality than with its two halves.
  const System &rows = cases.front();
  if (rows.size() == 2 && rows[0].form == -rows[1].form)
    return graph.addFacts(var, rows[0].form, Interval::point(0));
  for (const Constraint &row : rows)
    graph.addFacts(var, row.form, {0, std::nullopt});
}

void Resolver::resolveNode(VarId var) {
  Node &node = graph[var];
  Linearizer linearizer(graph, var, isSketch);
  auto linearize = [&](const Statement &statement) {
    return statement.mayWrap ? linearizer.linearizeWrapping(statement.rhs)
                             : linearizer.linearize(statement.rhs);
  };
  auto defines = [&](const Statement &statement) {
    return statement.lhs == var && statement.difference.getPoint() == 0 &&
           !llvm::is_contained(getVars(statement.rhs), var);
  };
  const Statement *definition = llvm::find_if(node.statements, defines);
  if (definition != node.statements.end())
    graph.define(var, linearize(*definition));

  bool hasSummary = !node.alternatives.empty() || !node.recurrence.empty();
  graph.isSketch |= hasSummary && isSketch;
  bool summarizes = hasSummary && !isSketch;
  if (summarizes)
    findCaptures(graph, var);
  if (summarizes && !node.recurrence.empty()) {
    if (!node.recurrence.front().isInside)
      measureDrift(graph, var);
    if (node.drift.empty())
      unmeasured.push_back(var);
    else
      summarizeRecurrence(graph, var);
  }

  Fact::Kind kind = node.isOptional ? Fact::Derived : Fact::Basic;
  for (const Statement &statement : node.statements) {
    if (&statement == definition)
      continue;
    LinearForm rhs = linearize(statement);
    MaybeForm form = graph.getForm(statement.lhs) - rhs;
    if (node.mayBeSpeculated)
      addFactsOfSpeculatedOp(graph, var, form, statement.difference, kind);
    else
      graph.addFacts(var, form, statement.difference, kind);
  }
  if (summarizes && !node.alternatives.empty())
    summarizeAlternatives(graph, var);
  for (const Condition &condition : node.conditions)
    resolveCondition(var, condition);
  if (node.isSize)
    addFactOfSize(graph, var);

  // The range of a result would limit an operand that is poison.
  if (graph.isStrict && node.operands.empty() && !node.definition)
    addFactsOfWidth(graph, var);
  node.magnitude = graph.isStrict ? getStrictMagnitude(graph, var)
                                  : getMagnitude(graph, node);
  if (node.isElement)
    node.cases.clear();
  node.rank = ++graph.lastRank;
}

void Resolver::resolveOperandsFirst(VarId root) {
  // Each node on the path from the root, and its next operand.
  SmallVector<std::pair<VarId, unsigned>, 16> path;
  auto visit = [&](VarId var) {
    Node &node = graph[var];
    if (node.epoch == graph.epoch) {
      node.pinned |= node.rank == 0;
      return;
    }
    node.epoch = graph.epoch;
    node.rank = 0;
    node.pinned = false;
    node.definition.reset();
    node.facts.clear();
    node.cases.clear();
    node.captures.clear();
    node.magnitude = 0;
    path.emplace_back(var, 0);
  };
  visit(root);
  while (!path.empty()) {
    auto &[var, next] = path.back();
    if (next < graph[var].operands.size())
      visit(graph[var].operands[next++]);
    else
      resolveNode(path.pop_back_val().first);
  }
  assert(graph.isResolved(root) && "expected no resolution to be under way");
}

void Resolver::resolveRoots(ArrayRef<VarId> roots) {
  // Starting over is the only thing here that models can ask for repeatedly.
  bool isOutOfDate = graph.isStale || (graph.isSketch && !isSketch);
  if (isOutOfDate && graph.budget.summaries > 0) {
    graph.budget.summaries -= 16 * graph.size();
    ++graph.epoch;
    graph.isStale = graph.isSketch = graph.hasWrapped = false;
    graph.nonlinears.clear();
  }
  for (VarId root : roots)
    resolveOperandsFirst(root);
}

void Resolver::measureLoops() {
  while (!unmeasured.empty()) {
    VarId var = unmeasured.pop_back_val();
    for (VarId next : getVars(graph[var].recurrence.front().next))
      resolveOperandsFirst(next);
    measureDrift(graph, var);
    const Drift &drift = graph[var].drift.front();
    graph.isStale |= drift.step.hasEnd() || drift.fromInit.hasEnd() ||
                     drift.next.hasEnd() || drift.magnitude || graph.hasWrapped;
  }
}

void value_bounds::resolve(FactGraph &graph, ArrayRef<VarId> roots) {
  // A loop's body is resolved with nothing known about its arguments. Once it
  // is known what it does to them, everything is resolved again.
  Resolver resolver(graph, /*isSketch=*/false);
  resolver.resolveRoots(roots);
  resolver.measureLoops();
  resolver.resolveRoots(roots);
}

void value_bounds::resolveAt(FactGraph &graph, ArrayRef<VarId> roots,
                             Region *place) {
  graph.place = nullptr;
  if (graph.premises.empty())
    return resolve(graph, roots);

  // The premises come first, so that what they say can help with the rest.
  SmallVector<VarId> all(graph.premises.begin(), graph.premises.end());
  llvm::append_range(all, roots);
  Resolver resolver(graph, /*isSketch=*/false);
  // They hold in this iteration only, and a drift is about all. So loops are
  // measured in an epoch without them.
  if (llvm::any_of(llvm::seq<VarId>(graph.size()),
                   [&](VarId var) { return !graph[var].recurrence.empty(); })) {
    resolver.resolveRoots(all);
    resolver.measureLoops();
    graph.isStale = true;
    graph.budget = {};
  }
  graph.place = place;
  resolver.resolveRoots(all);
}

void value_bounds::sketch(FactGraph &graph, ArrayRef<VarId> roots) {
  Resolver(graph, /*isSketch=*/true).resolveRoots(roots);
}
