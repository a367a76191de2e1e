//===- FactGraph.cpp - What is known about each variable ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FactGraph.h"

#include "mlir/IR/Region.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// Longer definitions are not substituted, or a sum of n distinct values would
/// take quadratic space.
static constexpr size_t kMaxSubstitutedTerms = 16;

/// How many choices a question takes apart, and how many cases each may have.
static constexpr unsigned kMaxSplitDepth = 3;
static constexpr size_t kMaxSplitCases = 4;

void Context::enter(Region *region) {
  while (region && regions.insert(region).second)
    region = region->getParentOp() ? region->getParentRegion() : nullptr;
}

//===----------------------------------------------------------------------===//
// Stating facts
//===----------------------------------------------------------------------===//

VarId FactGraph::addNode(Region *scope) {
  nodes.emplace_back().scope = scope;
  return nodes.size() - 1;
}

VarId FactGraph::addQuery(Expr expr, std::optional<Region *> scope) {
  VarId var = addNode(scope.value_or(nullptr));
  nodes[var].followsOperands = !scope;
  addStatement(var, {var, std::move(expr), Interval::point(0)});
  return var;
}

FactGraph::Node &FactGraph::edit(VarId var) {
  stale |= nodes[var].epoch == epoch;
  return nodes[var];
}

void FactGraph::addOperand(VarId var, VarId other) {
  if (other != var)
    edit(var).operands.push_back(other);
}

void FactGraph::addOperands(VarId var, const Expr &expr) {
  for (VarId operand : getVars(expr))
    addOperand(var, operand);
}

void FactGraph::addStatement(VarId owner, Statement statement) {
  addOperand(owner, statement.lhs);
  addOperands(owner, statement.rhs);
  edit(owner).statements.push_back(std::move(statement));
}

void FactGraph::setAlternatives(VarId var,
                                SmallVector<Alternative, 0> alternatives) {
  for (const Alternative &alternative : alternatives) {
    addOperands(var, alternative.value);
    for (const Expr &guard : alternative.guards)
      addOperands(var, guard);
  }
  edit(var).alternatives = std::move(alternatives);
}

void FactGraph::setRecurrence(VarId var, Recurrence recurrence) {
  addOperands(var, recurrence.init);
  if (recurrence.iterations)
    addOperands(var, *recurrence.iterations);
  // Inside the loop, `next` depends on the node and is measured later.
  if (!recurrence.isInside) {
    addOperand(var, recurrence.current);
    addOperands(var, recurrence.next);
  }
  edit(var).recurrence.clear();
  nodes[var].recurrence.push_back(std::move(recurrence));
}

SmallVector<VarId> FactGraph::getMentions(VarId var) const {
  SmallVector<VarId> mentions(ArrayRef<VarId>(nodes[var].operands));
  for (const Recurrence &recurrence : nodes[var].recurrence)
    llvm::append_range(mentions, getVars(recurrence.next));
  return mentions;
}

//===----------------------------------------------------------------------===//
// Resolving
//===----------------------------------------------------------------------===//

LinearForm FactGraph::getForm(VarId var) const {
  const Node &node = nodes[var];
  if (node.definition && node.definition->terms.size() <= kMaxSubstitutedTerms)
    return *node.definition;
  return LinearForm::ofVar(var);
}

/// Records that `var` equals `form`, which does not depend on it.
void FactGraph::define(VarId var, const MaybeForm &form) {
  Node &node = nodes[var];
  if (node.pinned || node.definition)
    appendZero(node.facts, getForm(var) - form);
  else
    node.definition = form;
}

/// Records that `form` is in `range` wherever `var` is defined.
void FactGraph::addFacts(VarId var, const MaybeForm &form,
                         const Interval &range) {
  System &facts = nodes[var].facts;
  if (std::optional<int64_t> point = range.getPoint())
    return appendZero(facts, form - *point);
  if (range.min)
    appendNonNegative(facts, form - *range.min);
  if (range.max)
    appendNonNegative(facts, form * -1 + *range.max);
}

void FactGraph::resolveNode(VarId var) {
  Node &node = nodes[var];
  auto defines = [&](const Statement &statement) {
    return statement.lhs == var && statement.difference.getPoint() == 0 &&
           !llvm::is_contained(getVars(statement.rhs), var);
  };
  const Statement *definition = llvm::find_if(node.statements, defines);
  if (definition != node.statements.end())
    define(var, linearize(var, definition->rhs));
  bool summarize = (!node.alternatives.empty() || !node.recurrence.empty()) &&
                   !skipIfQuick();
  if (summarize)
    findCaptures(var);
  if (summarize && !node.recurrence.empty())
    summarizeRecurrence(var);
  for (const Statement &statement : node.statements) {
    if (&statement == definition)
      continue;
    LinearForm rhs = linearize(var, statement.rhs);
    addFacts(var, getForm(statement.lhs) - rhs, statement.difference);
  }
  if (summarize && !node.alternatives.empty())
    summarizeAlternatives(var);
  node.rank = ++lastRank;
}

void FactGraph::resolveOperandsFirst(VarId root) {
  // Each node on the path from the root, and its next operand.
  SmallVector<std::pair<VarId, unsigned>, 16> path;
  auto visit = [&](VarId var) {
    Node &node = nodes[var];
    if (node.epoch == epoch) {
      node.pinned |= node.rank == 0;
      return;
    }
    node.epoch = epoch;
    node.rank = 0;
    node.pinned = false;
    node.definition.reset();
    node.facts.clear();
    node.cases.clear();
    node.captures.clear();
    path.emplace_back(var, 0);
  };
  visit(root);
  while (!path.empty()) {
    auto &[var, next] = path.back();
    if (next < nodes[var].operands.size())
      visit(nodes[var].operands[next++]);
    else
      resolveNode(path.pop_back_val().first);
  }
}

bool FactGraph::resolveQuickly(ArrayRef<VarId> roots) {
  llvm::SaveAndRestore quick(isQuick, true);
  for (VarId root : roots)
    resolveOperandsFirst(root);
  return !stale;
}

void FactGraph::resolve(ArrayRef<VarId> roots) {
  auto resolveRoots = [&] {
    // Starting over is the only thing here that models can ask for repeatedly.
    if (stale && budget.summaries > 0) {
      budget.summaries -= 16 * nodes.size();
      stale = false;
      ++epoch;
      operations.clear();
    }
    for (VarId root : roots)
      resolveOperandsFirst(root);
  };
  resolveRoots();

  // A loop's body was resolved with nothing known about its arguments. See what
  // it does to them, then resolve everything once more with that knowledge.
  while (!unmeasured.empty()) {
    VarId var = unmeasured.pop_back_val();
    for (VarId next : getVars(nodes[var].recurrence.front().next))
      resolveOperandsFirst(next);
    Drift drift = measureDrift(var);
    nodes[var].drift.assign(1, drift);
    for (const Interval &range : {drift.step, drift.fromInit, drift.next})
      stale |= range.min || range.max;
  }
  resolveRoots();
}

MaybeForm FactGraph::expand(const LinearForm &form) const {
  if (llvm::none_of(form.terms, [&](Term t) {
        return nodes[t.var].definition.has_value();
      }))
    return form;

  // A definition has only nodes of lower rank, so each is substituted once.
  std::map<std::pair<unsigned, VarId>, int64_t> pending;
  LinearForm result;
  auto accumulate = [](int64_t &sum, int64_t value, int64_t scale) {
    std::optional<int64_t> next = llvm::checkedMulAdd(value, scale, sum);
    sum = next.value_or(0);
    return next && sum != std::numeric_limits<int64_t>::min();
  };
  auto add = [&](const LinearForm &part, int64_t scale) {
    return accumulate(result.constant, part.constant, scale) &&
           llvm::all_of(part.terms, [&](Term term) {
             return accumulate(pending[{nodes[term.var].rank, term.var}],
                               term.coeff, scale);
           });
  };
  if (!add(form, 1))
    return std::nullopt;
  std::map<VarId, int64_t> leaves;
  while (!pending.empty()) {
    auto entry = pending.extract(std::prev(pending.end()));
    VarId var = entry.key().second;
    const MaybeForm &definition = nodes[var].definition;
    if (entry.mapped() &&
        !(definition ? add(*definition, entry.mapped())
                     : accumulate(leaves[var], entry.mapped(), 1)))
      return std::nullopt;
  }
  for (auto [var, coeff] : leaves)
    if (coeff)
      result.terms.push_back({var, coeff});
  return result;
}

//===----------------------------------------------------------------------===//
// Gathering
//===----------------------------------------------------------------------===//

Viewpoint FactGraph::getViewpoint(ArrayRef<VarId> roots) const {
  Viewpoint view;
  view.roots.assign(roots.begin(), roots.end());
  for (VarId root : roots) {
    view.context.enter(nodes[root].scope);
    if (nodes[root].followsOperands)
      for (VarId operand : nodes[root].operands)
        view.context.enter(nodes[operand].scope);
  }
  return view;
}

/// Returns true if, whatever else satisfies `known`, some value of `var`
/// satisfies its facts. Those then say nothing about any other variable, so it
/// does not matter whether the op that defines `var` has run.
bool FactGraph::canAlwaysHold(VarId var, const System &known) {
  const Node &node = nodes[var];
  if (node.definition || node.pinned)
    return false;
  SmallVector<const LinearForm *> lower, upper;
  for (const auto &[form, isEquality] : node.facts) {
    int64_t coeff = form.getCoeff(var);
    // An operation on the variable would tie it down in other ways.
    auto isTied = [&](Term term) {
      const Operation *operation = getOperation(term.var);
      return operation &&
             (operation->lhs.getCoeff(var) || operation->rhs.getCoeff(var));
    };
    if (isEquality || std::abs(coeff) != 1 || llvm::any_of(form.terms, isTied))
      return false;
    (coeff > 0 ? lower : upper).push_back(&form);
  }
  return llvm::all_of(lower, [&](const LinearForm *low) {
    return llvm::all_of(upper, [&](const LinearForm *up) {
      return implies(known, *low + *up, budget.summaries);
    });
  });
}

System FactGraph::gather(const Viewpoint &view, size_t limit,
                         bool allDefinitions) {
  ++lastGather;
  SmallVector<VarId, 32> reached;
  auto reach = [&](VarId var) {
    Node &node = nodes[var];
    if (node.epoch == epoch &&
        std::exchange(node.reached, lastGather) != lastGather)
      reached.push_back(var);
  };
  auto use = [&](const LinearForm &form) {
    for (Term term : form.terms) {
      nodes[term.var].usedInFact = lastGather;
      reach(term.var);
    }
  };
  for (const Constraint &assumption : view.assumptions)
    use(assumption.form);
  for (VarId root : view.roots) {
    use(getForm(root));
    reach(root);
  }
  for (size_t i = 0; i < std::min(reached.size(), limit); ++i) {
    const Node &node = nodes[reached[i]];
    if (node.definition)
      use(*node.definition);
    for (const Constraint &fact : node.facts)
      use(fact.form);
    if (node.operation) {
      use(node.operation->lhs);
      use(node.operation->rhs);
    }
    if (view.context.sees(node.scope))
      for (VarId operand :
           llvm::concat<const VarId>(node.operands, node.captures))
        if (view.context.sees(nodes[operand].scope))
          reach(operand);
  }
  reached.truncate(std::min(reached.size(), limit));

  // Operands first, so that `canAlwaysHold` assumes nothing about users. A node
  // that is being resolved has no rank yet and comes last.
  llvm::sort(reached, [&](VarId a, VarId b) {
    return std::pair(nodes[a].rank - 1, a) < std::pair(nodes[b].rank - 1, b);
  });
  System system;
  for (VarId var : reached) {
    const Node &node = nodes[var];
    if (node.definition && (allDefinitions || node.usedInFact == lastGather))
      appendZero(system, LinearForm::ofVar(var) - node.definition);
    if (!node.facts.empty() &&
        (node.operation || view.context.sees(node.scope) ||
         canAlwaysHold(var, system)))
      llvm::append_range(system, node.facts);
  }
  llvm::append_range(system, view.assumptions);
  return system;
}

//===----------------------------------------------------------------------===//
// Asking questions
//===----------------------------------------------------------------------===//

Interval
FactGraph::getRangeByCase(const Viewpoint &view, const MaybeForm &form,
                          function_ref<bool(const Interval &)> isEnough,
                          unsigned depth) {
  if (budget.questions <= 0)
    return {};
  System system = gather(view);
  Interval range = value_bounds::getRange(system, form, budget.questions);
  if (range.contradictory || isEnough(range))
    return range;
  // Elimination may have given up. Try the facts nearby, and the simple ones.
  if (system.size() > 2 * kWindow) {
    range = range
                .intersect(value_bounds::getRange(gather(view, kWindow), form,
                                                  budget.questions))
                .intersect(getRangeTermByTerm(system, expand(*form)));
    if (range.contradictory || isEnough(range) || system.size() > 8 * kWindow)
      return range;
  }
  if (depth == kMaxSplitDepth)
    return range;

  // Take apart the last choice that the form has.
  std::optional<Term> choice;
  for (Term term : form->terms) {
    const Node &node = nodes[term.var];
    if (!node.cases.empty() && node.cases.size() <= kMaxSplitCases &&
        view.context.sees(node.scope) &&
        (!choice || node.rank > nodes[choice->var].rank))
      choice = term;
  }
  if (!choice)
    return range;
  Interval hull = Interval::contradiction();
  for (const Case &c : nodes[choice->var].cases) {
    Viewpoint inner = view;
    for (VarId root : c.roots) {
      inner.roots.push_back(root);
      inner.context.enter(nodes[root].scope);
    }
    MaybeForm difference = c.value - LinearForm::ofVar(choice->var);
    appendZero(inner.assumptions, difference);
    llvm::append_range(inner.assumptions, c.guards);
    MaybeForm innerForm = form + difference * choice->coeff;
    if (!innerForm)
      return range;
    hull = hull.hull(getRangeByCase(inner, innerForm, isEnough, depth + 1));
    if (!hull.contradictory && !hull.min && !hull.max)
      break;
  }
  return range.intersect(hull);
}

Interval FactGraph::getRange(const Viewpoint &view, const MaybeForm &form,
                             function_ref<bool(const Interval &)> isEnough) {
  if (!form)
    return {};
  // An identity needs no facts.
  MaybeForm expanded = expand(*form);
  if (expanded && expanded->isConstant())
    return Interval::point(expanded->constant);
  return getRangeByCase(view, form, isEnough, /*depth=*/0);
}

bool FactGraph::isNonNegative(const Viewpoint &view, const MaybeForm &form) {
  if (!form)
    return false;
  auto isDecided = [](const Interval &range) {
    return range.isAtLeast(0) || range.isAtMost(-1);
  };
  Interval range = getRange(view, form, isDecided);
  if (range.contradictory || isDecided(range))
    return range.isAtLeast(0);

  // Refuting the opposite rounds in other places, which matters only if there
  // is something to round.
  System system = gather(view);
  auto hasNonUnit = [](const Constraint &row) {
    return llvm::any_of(row.form.terms,
                        [](Term term) { return std::abs(term.coeff) != 1; });
  };
  return llvm::any_of(system, hasNonUnit) &&
         implies(system, form, budget.questions) &&
         !isContradictory(system, budget.questions);
}
