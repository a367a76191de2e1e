//===- Products.cpp - Reasoning about products ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Products.h"

#include "Elimination.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// The most factors that are taken out of one form, and quotients that are
/// used.
static constexpr size_t kMaxCommonFactors = 4, kMaxQuotients = 2;

/// How often a factor is taken out of what another has left.
static constexpr unsigned kMaxDepth = 2;

/// Returns the variable that `form` is, if it is just that.
static std::optional<VarId> getOnlyVar(const LinearForm &form) {
  if (form.constant || form.terms.size() != 1 || form.terms.front().coeff != 1)
    return std::nullopt;
  return form.terms.front().var;
}

static bool isProduct(const Node &node) {
  return node.nonlinear && node.nonlinear->kind == AffineExprKind::Mul &&
         getOnlyVar(node.nonlinear->lhs) && getOnlyVar(node.nonlinear->rhs);
}

Factors value_bounds::getFactors(const FactGraph &graph, VarId var) {
  // Products lean to the left.
  Factors factors;
  while (factors.size() + 1 < kMaxDegree && isProduct(graph[var])) {
    factors.push_back(graph[var].nonlinear->rhs.terms.front().var);
    var = graph[var].nonlinear->lhs.terms.front().var;
  }
  factors.push_back(var);
  llvm::sort(factors);
  return factors;
}

bool value_bounds::hasProduct(const FactGraph &graph, const LinearForm &form) {
  return llvm::any_of(form.terms,
                      [&](Term term) { return isProduct(graph[term.var]); });
}

namespace {
class LemmaWriter {
public:
  LemmaWriter(const FactGraph &graph, System &system, int64_t &budget)
      : graph(graph), system(system), budget(budget) {}

  void run(const LinearForm &form);

private:
  Factors factorize(VarId var) const;
  LinearForm getProduct(const Factors &factors);
  MaybeForm multiply(const LinearForm &form, VarId factor);
  MaybeForm takeOut(const LinearForm &form, VarId factor);
  void describeQuotient(VarId quotient);
  void describeProducts(const LinearForm &form, unsigned depth);

  const FactGraph &graph;
  System &system;
  int64_t &budget;
  std::map<Factors, VarId> products;
  /// The products that have no node. Their variables follow those of the nodes.
  SmallVector<Factors> extra;
  /// Each divisor with a quotient that has been described.
  SmallVector<std::pair<VarId, VarId>> quotients;
};
} // namespace

Factors LemmaWriter::factorize(VarId var) const {
  return var < graph.size() ? getFactors(graph, var)
                            : extra[var - graph.size()];
}

LinearForm LemmaWriter::getProduct(const Factors &factors) {
  if (factors.size() < 2)
    return factors.empty() ? LinearForm::ofConstant(1)
                           : LinearForm::ofVar(factors.front());
  auto [it, isNew] = products.try_emplace(factors, graph.size() + extra.size());
  if (isNew)
    extra.push_back(factors);
  return LinearForm::ofVar(it->second);
}

MaybeForm LemmaWriter::multiply(const LinearForm &form, VarId factor) {
  MaybeForm product = LinearForm::ofVar(factor) * form.constant;
  for (Term term : form.terms) {
    Factors factors = factorize(term.var);
    factors.insert(llvm::upper_bound(factors, factor), factor);
    product = product + getProduct(factors) * term.coeff;
  }
  return product;
}

/// Returns the terms of `form` that have `factor`, divided by it.
MaybeForm LemmaWriter::takeOut(const LinearForm &form, VarId factor) {
  MaybeForm rest = LinearForm();
  for (Term term : form.terms) {
    Factors factors = factorize(term.var);
    auto *it = llvm::find(factors, factor);
    if (it == factors.end())
      continue;
    factors.erase(it);
    rest = rest + getProduct(factors) * term.coeff;
  }
  return rest;
}

void LemmaWriter::describeQuotient(VarId quotient) {
  const std::optional<Nonlinear> &division = graph[quotient].nonlinear;
  if (!division || quotients.size() == kMaxQuotients ||
      (division->kind != AffineExprKind::FloorDiv &&
       division->kind != AffineExprKind::CeilDiv))
    return;
  std::optional<VarId> divisor = getOnlyVar(division->rhs);
  if (!divisor || !getRange(system, division->rhs, budget).isAtLeast(1))
    return;
  quotients.emplace_back(*divisor, quotient);
  MaybeForm gap =
      (division->lhs - multiply(LinearForm::ofVar(quotient), *divisor)) *
      (division->kind == AffineExprKind::FloorDiv ? 1 : -1);
  appendNonNegative(system, gap);
  appendNonNegative(system, division->rhs - gap - 1);
}

void LemmaWriter::describeProducts(const LinearForm &form, unsigned depth) {
  llvm::SmallSetVector<VarId, 8> common;
  for (Term term : form.terms)
    if (Factors factors = factorize(term.var); factors.size() > 1)
      common.insert(factors.begin(), factors.end());

  for (VarId factor : common.getArrayRef().take_front(kMaxCommonFactors)) {
    LinearForm lhs = LinearForm::ofVar(factor);
    Interval lhsRange = getRange(system, lhs, budget);
    MaybeForm rest = takeOut(form, factor);
    if (!lhsRange.hasEnd() || !rest)
      continue;
    if (depth < kMaxDepth)
      describeProducts(*rest, depth + 1);
    SmallVector<MaybeForm, 3> candidates = {rest};
    for (auto [divisor, quotient] : quotients)
      if (divisor == factor)
        candidates.append({rest + LinearForm::ofVar(quotient),
                           rest - LinearForm::ofVar(quotient)});
    for (const MaybeForm &rhs : candidates) {
      if (!rhs || rhs->isConstant())
        continue;
      Interval rhsRange = getRange(system, rhs, budget);
      MaybeForm product = multiply(*rhs, factor);
      for (auto [a, aSign] : {std::pair(lhsRange.min, 1), {lhsRange.max, -1}})
        for (auto [b, bSign] : {std::pair(rhsRange.min, 1), {rhsRange.max, -1}})
          if (a && b)
            appendNonNegative(system, (product - lhs * *b - (rhs - *b) * *a) *
                                          (aSign * bSign));
    }
  }
}

void LemmaWriter::run(const LinearForm &form) {
  SetVector<VarId> atoms;
  auto note = [&](const LinearForm &row) {
    for (Term term : row.terms) {
      Factors factors = getFactors(graph, term.var);
      atoms.insert(factors.begin(), factors.end());
      if (factors.size() > 1)
        products.try_emplace(factors, term.var);
    }
  };
  note(form);
  for (const Constraint &row : system)
    note(row.form);
  for (VarId atom : atoms)
    describeQuotient(atom);
  describeProducts(form, /*depth=*/0);
}

void value_bounds::appendProductLemmas(const FactGraph &graph, System &system,
                                       const LinearForm &form,
                                       int64_t &budget) {
  LemmaWriter(graph, system, budget).run(form);
}
