//===- Viewpoint.cpp - The facts that hold at a place ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Viewpoint.h"

#include "Elimination.h"
#include "mlir/IR/Region.h"

using namespace mlir;
using namespace mlir::value_bounds;

void Context::enter(Region *region) {
  while (region && regions.insert(region).second)
    region = region->getParentOp() ? region->getParentRegion() : nullptr;
}

void Context::enter(Region *region, const FactGraph &graph) {
  if (graph.earlierRegions.empty())
    return enter(region);
  while (region && regions.insert(region).second) {
    if (Region *earlier = graph.earlierRegions.lookup(region))
      region = earlier;
    else
      region = region->getParentOp() ? region->getParentRegion() : nullptr;
  }
}

Viewpoint::Viewpoint(const FactGraph &graph, ArrayRef<VarId> roots) {
  context.enter(graph.place, graph);
  for (VarId root : roots)
    addRoot(graph, root);
}

void Viewpoint::addRoot(const FactGraph &graph, VarId root) {
  roots.push_back(root);
  context.enter(graph[root].scope, graph);
  if (graph[root].followsOperands)
    for (VarId operand : graph[root].operands)
      context.enter(graph[operand].scope, graph);
}

bool value_bounds::canAlwaysHold(FactGraph &graph, VarId var,
                                 ArrayRef<const Constraint *> facts,
                                 function_ref<const System &()> getKnown) {
  if (graph[var].definition || graph[var].pinned)
    return false;
  // An operation on the variable would tie it down in other ways.
  auto isTied = [&](Term term) {
    const std::optional<Nonlinear> &operation = graph[term.var].nonlinear;
    return operation &&
           (operation->lhs.getCoeff(var) || operation->rhs.getCoeff(var));
  };
  SmallVector<const LinearForm *> lower, upper;
  for (const Constraint *fact : facts) {
    int64_t coeff = fact->form.getCoeff(var);
    if (fact->isEquality || std::abs(coeff) != 1 ||
        llvm::any_of(fact->form.terms, isTied))
      return false;
    (coeff > 0 ? lower : upper).push_back(&fact->form);
  }
  return llvm::all_of(lower, [&](const LinearForm *low) {
    return llvm::all_of(upper, [&](const LinearForm *up) {
      MaybeForm room = *low + *up;
      if (room && room->isConstant())
        return room->constant >= 0;
      return implies(getKnown(), room, graph.budget.summaries);
    });
  });
}

/// Marks the subjects of `view`, and what they are computed from, as in use.
/// The op behind a size counts only if a subject is that very size.
static void markInUse(FactGraph &graph, const Viewpoint &view) {
  SmallVector<VarId> passedOn = llvm::to_vector(view.subjects), computedFrom;
  if (!view.usesSizes)
    std::swap(passedOn, computedFrom);
  while (!passedOn.empty() || !computedFrom.empty()) {
    bool isPassedOn = !passedOn.empty();
    SmallVector<VarId> &worklist = isPassedOn ? passedOn : computedFrom;
    Node &node = graph[worklist.pop_back_val()];
    if ((node.isSize && !isPassedOn) ||
        std::exchange(node.inUse, graph.lastGathering) == graph.lastGathering)
      continue;
    for (const Statement &statement : node.statements) {
      if (statement.rhs.size() == 1 && statement.difference.getPoint() == 0)
        llvm::append_range(worklist, getVars(statement.rhs));
      else if (!node.isSize && node.alternatives.empty())
        llvm::append_range(computedFrom, getVars(statement.rhs));
    }
  }
}

/// Returns true if `operand` is defined wherever `node` is.
static bool precedes(const Node &operand, const Node &node,
                     const Context &context) {
  // A question may have entered a region of the op, but by another block.
  bool hasRegions = !node.alternatives.empty() || !node.recurrence.empty();
  if (hasRegions && operand.scope && operand.scope != node.scope)
    return node.scope && operand.scope->isProperAncestor(node.scope);
  return context.sees(operand.scope);
}

System value_bounds::gather(FactGraph &graph, const Viewpoint &view,
                            const GatherOptions &options) {
  unsigned gathering = ++graph.lastGathering;
  markInUse(graph, view);
  auto applies = [&](const Node &node, const Fact &fact) {
    if (options.onlyBasic)
      return fact.kind == Fact::Basic;
    return fact.kind != Fact::Precondition || node.inUse == gathering;
  };

  SmallVector<VarId, kWindow> reached;
  auto reach = [&](VarId var) {
    Node &node = graph[var];
    if (node.epoch == graph.epoch &&
        std::exchange(node.reached, gathering) != gathering)
      reached.push_back(var);
  };
  auto use = [&](const LinearForm &form) {
    for (Term term : form.terms) {
      graph[term.var].usedInFact = gathering;
      reach(term.var);
    }
  };
  for (const Constraint &assumption : view.assumptions)
    use(assumption.form);
  for (VarId root : view.roots) {
    use(graph.getForm(root));
    reach(root);
  }
  size_t taken = 0;
  for (; taken < std::min(reached.size(), options.limit); ++taken) {
    const Node &node = graph[reached[taken]];
    if (options.onlyBasic && node.needsSummary() && !node.isOptional)
      break;
    if (node.definition)
      use(*node.definition);
    for (const Fact &fact : node.facts)
      if (applies(node, fact))
        use(fact.form);
    if (node.nonlinear) {
      use(node.nonlinear->lhs);
      use(node.nonlinear->rhs);
    }
    if (view.context.sees(node.scope))
      for (VarId operand :
           llvm::concat<const VarId>(node.operands, node.captures))
        if (precedes(graph[operand], node, view.context))
          reach(operand);
    if (graph.place)
      for (VarId premise : node.premises)
        if (graph.isResolved(premise))
          reach(premise);
  }
  if (options.isTruncated && taken < reached.size())
    *options.isTruncated = true;
  reached.truncate(taken);

  // Operands first, so that `canAlwaysHold` assumes nothing about users. A node
  // that is being resolved has no rank yet and comes last.
  llvm::sort(reached, [&](VarId a, VarId b) {
    return std::pair(graph[a].rank - 1, a) < std::pair(graph[b].rank - 1, b);
  });
  System system;
  system.reserve(2 * taken + view.assumptions.size());
  SmallVector<const Constraint *> facts;
  for (VarId var : reached) {
    const Node &node = graph[var];
    if (node.definition &&
        (options.allDefinitions || node.usedInFact == gathering))
      appendZero(system, LinearForm::ofVar(var) - node.definition);
    facts.clear();
    for (const Fact &fact : node.facts)
      if (applies(node, fact))
        facts.push_back(&fact);
    // A model may name a value inside its op, which need not be defined.
    if (!facts.empty() &&
        (node.nonlinear || view.context.sees(node.scope) ||
         canAlwaysHold(graph, var, facts,
                       [&]() -> const System & { return system; })))
      llvm::append_range(system, llvm::make_pointee_range(facts));
    if (options.owners)
      options.owners->resize(system.size(), var);
  }
  llvm::append_range(system, view.assumptions);
  return system;
}
