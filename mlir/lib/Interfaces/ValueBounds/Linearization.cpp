//===- Linearization.cpp - Linear forms for affine expressions ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A nonlinear operation becomes a variable of its own, the same one each time
// that it has the same operands. Division by a constant is described exactly.
// For the others, what follows from the signs of the operands is recorded.
//
//===----------------------------------------------------------------------===//

#include "FactGraph.h"

#include "mlir/IR/Region.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

using namespace mlir;
using namespace mlir::value_bounds;

/// A product of sums is multiplied out if that gives no more terms than this.
static constexpr size_t kMaxProductTerms = 16;

bool FactGraph::Operation::operator<(const Operation &other) const {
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

VarId FactGraph::addResolvedNode(Region *scope) {
  VarId var = addNode(scope);
  nodes[var].epoch = epoch;
  nodes[var].rank = ++lastRank;
  return var;
}

LinearForm FactGraph::getOpaque(Operation operation) {
  auto [it, isNew] = operations.try_emplace(operation);
  if (isNew) {
    // It is defined where its innermost operand is.
    Region *scope = nullptr;
    for (Term term :
         llvm::concat<Term>(operation.lhs.terms, operation.rhs.terms)) {
      Region *other = nodes[term.var].scope;
      if (other && (!scope || scope->isProperAncestor(other)))
        scope = other;
    }
    it->second = addResolvedNode(scope);
    Node &node = nodes[it->second];
    if (operation.kind == AffineExprKind::FloorDiv &&
        operation.rhs.isConstant()) {
      int64_t divisor = operation.rhs.constant;
      addFacts(
          it->second,
          combine(1, operation.lhs, -divisor, LinearForm::ofVar(it->second)),
          {0, divisor - 1});
    }
    node.operation = std::move(operation);
  }
  return LinearForm::ofVar(it->second);
}

MaybeForm FactGraph::multiply(const LinearForm &lhs, const LinearForm &rhs) {
  if (lhs.terms.size() * rhs.terms.size() > kMaxProductTerms) {
    Operation forward = {AffineExprKind::Mul, lhs, rhs};
    Operation backward = {AffineExprKind::Mul, rhs, lhs};
    return getOpaque(std::min(forward, backward));
  }
  MaybeForm product =
      combine(rhs.constant, lhs, lhs.constant, LinearForm{rhs.terms, 0});
  for (Term a : lhs.terms) {
    for (Term b : rhs.terms) {
      MaybeForm monomial = getOpaque(
          {AffineExprKind::Mul, LinearForm::ofVar(std::min(a.var, b.var)),
           LinearForm::ofVar(std::max(a.var, b.var))});
      product = product + monomial * a.coeff * b.coeff;
    }
  }
  return product;
}

/// Divides by a positive constant. Whole multiples are taken out first, so that
/// `x floordiv 4` and `(x + 4) floordiv 4` share a variable.
MaybeForm FactGraph::floorDivide(const MaybeForm &dividend, int64_t divisor) {
  if (!dividend)
    return std::nullopt;
  LinearForm whole, rest;
  whole.constant = llvm::divideFloorSigned(dividend->constant, divisor);
  rest.constant = llvm::mod(dividend->constant, divisor);
  for (Term term : dividend->terms) {
    if (term.coeff % divisor == 0)
      whole.terms.push_back({term.var, term.coeff / divisor});
    else
      rest.terms.push_back(term);
  }
  if (rest.isConstant())
    return whole;
  int64_t gcd = std::gcd(rest.getGcd(), divisor);
  for (Term &term : rest.terms)
    term.coeff /= gcd;
  rest.constant /= gcd;
  return whole + getOpaque({AffineExprKind::FloorDiv, std::move(rest),
                            LinearForm::ofConstant(divisor / gcd)});
}

/// Returns the quotient if each term of `dividend` has the one variable of
/// `divisor` as a factor.
MaybeForm FactGraph::divideExactly(const LinearForm &dividend,
                                   const LinearForm &divisor) {
  if (dividend == divisor)
    return LinearForm::ofConstant(1);
  if (dividend.constant || divisor.constant || divisor.terms.size() != 1)
    return std::nullopt;
  Term factor = divisor.terms.front();
  LinearForm factorForm = LinearForm::ofVar(factor.var);
  MaybeForm quotient = LinearForm();
  for (Term term : dividend.terms) {
    const Operation *product = getOperation(term.var);
    MaybeForm other;
    if (term.var == factor.var)
      other = LinearForm::ofConstant(1);
    else if (product && product->kind == AffineExprKind::Mul &&
             (product->lhs == factorForm || product->rhs == factorForm))
      other = product->lhs == factorForm ? product->rhs : product->lhs;
    if (term.coeff % factor.coeff != 0)
      return std::nullopt;
    quotient = quotient + other * (term.coeff / factor.coeff);
  }
  return quotient;
}

/// Returns a form for `operation`. What holds only where `owner` is defined
/// becomes a fact of `owner`.
MaybeForm FactGraph::linearize(VarId owner, Operation operation) {
  auto &[kind, lhs, rhs] = operation;
  if (kind == AffineExprKind::Add)
    return lhs + rhs;

  // An operand may be constant without being written so.
  bool isMul = kind == AffineExprKind::Mul;
  Interval lhsRange, rhsRange;
  if (!rhs.isConstant() && !(isMul && lhs.isConstant()) &&
      budget.summaries > 0 && !skipIfQuick()) {
    System system = gather(getViewpoint(owner), kWindow);
    lhsRange = value_bounds::getRange(system, lhs, budget.summaries);
    rhsRange = value_bounds::getRange(system, rhs, budget.summaries);
    for (auto [form, range] :
         {std::pair(&lhs, &lhsRange), std::pair(&rhs, &rhsRange)}) {
      if (std::optional<int64_t> point = range->getPoint())
        if (MaybeForm constant = LinearForm() + *point)
          *form = *constant;
    }
  }

  System &facts = nodes[owner].facts;
  if (isMul) {
    MaybeForm product = multiply(lhs, rhs);
    if (lhs.isConstant() || rhs.isConstant())
      return product;
    // (lhs - a) * (rhs - b) has a known sign if `a` and `b` are bounds.
    for (auto [a, aSign] : {std::pair(lhsRange.min, 1), {lhsRange.max, -1}})
      for (auto [b, bSign] : {std::pair(rhsRange.min, 1), {rhsRange.max, -1}})
        if (a && b)
          appendNonNegative(facts, (product - lhs * *b - (rhs - *b) * *a) *
                                       (aSign * bSign));
    return product;
  }

  if (rhs.isConstant()) {
    int64_t divisor = rhs.constant;
    if (divisor <= 0)
      return std::nullopt;
    if (kind == AffineExprKind::CeilDiv)
      return floorDivide(lhs + (divisor - 1), divisor);
    MaybeForm quotient = floorDivide(lhs, divisor);
    return kind == AffineExprKind::Mod ? lhs - quotient * divisor : quotient;
  }

  bool isMod = kind == AffineExprKind::Mod;
  if (MaybeForm quotient = divideExactly(lhs, rhs))
    return isMod ? LinearForm() : quotient;
  LinearForm result = getOpaque(operation);
  if (!rhsRange.isAtLeast(1) && !(isMod && assumePositiveModulus))
    return result;
  if (isMod) {
    appendNonNegative(facts, result);
    appendNonNegative(facts, rhs - result - 1);
  }
  if (lhsRange.isAtLeast(0)) {
    bool roundsUp = kind == AffineExprKind::CeilDiv;
    appendNonNegative(facts, result - (roundsUp && lhsRange.isAtLeast(1)));
    // The smallest divisor gives the largest quotient.
    int64_t least = isMod ? 1 : *rhsRange.min;
    appendNonNegative(facts, lhs + (roundsUp ? least - 1 : 0) - result * least);
  } else if (!isMod && lhsRange.isAtMost(0)) {
    appendNonNegative(facts, -result);
    appendNonNegative(facts, result - lhs);
  }
  return result;
}

LinearForm FactGraph::linearize(VarId owner, const Expr &expr) {
  SmallVector<LinearForm, 4> stack;
  for (const Token &token : expr) {
    MaybeForm form;
    if (token.kind == AffineExprKind::Constant) {
      form = LinearForm() + token.payload;
    } else if (token.kind == AffineExprKind::SymbolId) {
      form = getForm(token.payload);
    } else {
      LinearForm rhs = stack.pop_back_val();
      form = linearize(owner, {token.kind, stack.pop_back_val(), rhs});
    }
    // What overflows or is undefined could be anything.
    stack.push_back(
        form ? std::move(*form)
             : LinearForm::ofVar(addResolvedNode(nodes[owner].scope)));
  }
  return stack.pop_back_val();
}
