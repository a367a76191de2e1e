//===- FactGraph.cpp - What is known about each variable ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FactGraph.h"

#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// Longer definitions are not substituted, or a sum of n distinct values would
/// take quadratic space.
static constexpr size_t kMaxSubstitutedTerms = 16;

bool Nonlinear::operator<(const Nonlinear &other) const {
  auto less = [](const LinearForm &a, const LinearForm &b) {
    if (a.constant != b.constant)
      return a.constant < b.constant;
    return std::lexicographical_compare(
        a.terms.begin(), a.terms.end(), b.terms.begin(), b.terms.end(),
        [](Term x, Term y) {
          return std::tie(x.var, x.coeff) < std::tie(y.var, y.coeff);
        });
  };
  if (kind != other.kind)
    return kind < other.kind;
  return lhs == other.lhs ? less(rhs, other.rhs) : less(lhs, other.lhs);
}

//===----------------------------------------------------------------------===//
// What models state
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

Node &FactGraph::edit(VarId var) {
  isStale |= nodes[var].epoch == epoch;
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

void FactGraph::addCondition(VarId var, Condition condition) {
  for (ArrayRef<Expr> guards : condition.cases)
    for (const Expr &guard : guards)
      addOperands(var, guard);
  edit(var).conditions.push_back(std::move(condition));
}

//===----------------------------------------------------------------------===//
// What is derived from that
//===----------------------------------------------------------------------===//

VarId FactGraph::addResolvedNode(Region *scope) {
  VarId var = addNode(scope);
  nodes[var].epoch = epoch;
  nodes[var].rank = ++lastRank;
  return var;
}

void FactGraph::define(VarId var, const MaybeForm &form) {
  Node &node = nodes[var];
  assert(node.epoch == epoch && !node.rank && "expected an open node");
  if (node.pinned || node.definition)
    return addFacts(var, getForm(var) - form, Interval::point(0));
  assert((!form || !form->getCoeff(var)) && "expected no cycle");
  node.definition = form;
}

void FactGraph::addFacts(VarId var, const MaybeForm &form,
                         const Interval &range, Fact::Kind kind) {
  assert(nodes[var].epoch == epoch && "expected a node of this epoch");
  SmallVector<Constraint, 2> constraints;
  appendInRange(constraints, form, range);
  for (Constraint &constraint : constraints)
    nodes[var].facts.push_back({std::move(constraint), kind});
}

LinearForm FactGraph::getForm(VarId var) const {
  const Node &node = nodes[var];
  if (node.definition && node.definition->terms.size() <= kMaxSubstitutedTerms)
    return *node.definition;
  return LinearForm::ofVar(var);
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
