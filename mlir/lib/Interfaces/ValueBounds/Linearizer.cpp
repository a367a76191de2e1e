//===- Linearizer.cpp - Linear forms for affine expressions ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Linearizer.h"

#include "Elimination.h"
#include "Viewpoint.h"
#include "Wrapping.h"
#include "mlir/IR/Region.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

using namespace mlir;
using namespace mlir::value_bounds;

/// A product of sums is multiplied out if that gives no more terms than this.
static constexpr size_t kMaxProductTerms = 16;

bool Linearizer::canLookUpRanges() {
  graph.isSketch |= isSketch;
  return !isSketch && graph.budget.summaries > 0;
}

LinearForm Linearizer::getOpaque(Nonlinear operation) {
  auto [it, isNew] = graph.nonlinears.try_emplace(operation);
  if (!isNew)
    return LinearForm::ofVar(it->second);

  // It is defined where its innermost operand is.
  Region *scope = nullptr;
  for (Term term :
       llvm::concat<Term>(operation.lhs.terms, operation.rhs.terms)) {
    Region *other = graph[term.var].scope;
    if (other && other != scope && (!scope || scope->isProperAncestor(other)))
      scope = other;
  }
  VarId var = it->second = graph.addResolvedNode(scope);
  if (operation.isDivisionByConstant()) {
    int64_t divisor = operation.rhs.constant;
    graph.addFacts(var,
                   combine(1, operation.lhs, -divisor, LinearForm::ofVar(var)),
                   {0, divisor - 1}, Fact::Basic);
  }
  graph[var].magnitude = getMagnitude(graph, operation);
  graph[var].nonlinear = std::move(operation);
  return LinearForm::ofVar(var);
}

MaybeForm Linearizer::multiply(const LinearForm &lhs, const LinearForm &rhs) {
  if (lhs.terms.size() * rhs.terms.size() > kMaxProductTerms) {
    Nonlinear forward = {AffineExprKind::Mul, lhs, rhs};
    Nonlinear backward = {AffineExprKind::Mul, rhs, lhs};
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
MaybeForm Linearizer::floorDivide(const MaybeForm &dividend, int64_t divisor) {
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
MaybeForm Linearizer::divideExactly(const LinearForm &dividend,
                                    const LinearForm &divisor) {
  if (dividend == divisor)
    return LinearForm::ofConstant(1);
  if (dividend.constant || divisor.constant || divisor.terms.size() != 1)
    return std::nullopt;
  Term factor = divisor.terms.front();
  LinearForm factorForm = LinearForm::ofVar(factor.var);
  MaybeForm quotient = LinearForm();
  for (Term term : dividend.terms) {
    const std::optional<Nonlinear> &product = graph[term.var].nonlinear;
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

MaybeForm Linearizer::linearize(Nonlinear operation) {
  auto &[kind, lhs, rhs] = operation;
  if (kind == AffineExprKind::Add)
    return lhs + rhs;

  // An operand may be constant without being written so.
  bool isMul = kind == AffineExprKind::Mul;
  Interval lhsRange, rhsRange;
  if (!rhs.isConstant() && !(isMul && lhs.isConstant()) && canLookUpRanges()) {
    System system = gather(graph, Viewpoint(graph, owner), {kWindow});
    lhsRange = getRange(system, lhs, graph.budget.summaries);
    rhsRange = getRange(system, rhs, graph.budget.summaries);
    for (auto [form, range] :
         {std::pair(&lhs, &lhsRange), std::pair(&rhs, &rhsRange)}) {
      if (std::optional<int64_t> point = range->getPoint())
        if (MaybeForm constant = LinearForm() + *point)
          *form = *constant;
    }
  }

  auto addNonNegative = [&](const MaybeForm &form) {
    graph.addFacts(owner, form, {0, std::nullopt});
  };
  if (isMul) {
    MaybeForm product = multiply(lhs, rhs);
    if (lhs.isConstant() || rhs.isConstant())
      return product;
    // (lhs - a) * (rhs - b) has a known sign if `a` and `b` are bounds.
    for (auto [a, aSign] : {std::pair(lhsRange.min, 1), {lhsRange.max, -1}})
      for (auto [b, bSign] : {std::pair(rhsRange.min, 1), {rhsRange.max, -1}})
        if (a && b)
          addNonNegative((product - lhs * *b - (rhs - *b) * *a) *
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
  if (!rhsRange.isAtLeast(1) && !(isMod && graph.assumePositiveModulus))
    return result;
  if (isMod) {
    addNonNegative(result);
    addNonNegative(rhs - result - 1);
  }
  if (lhsRange.isAtLeast(0)) {
    bool roundsUp = kind == AffineExprKind::CeilDiv;
    addNonNegative(result - (roundsUp && lhsRange.isAtLeast(1)));
    // The smallest divisor gives the largest quotient.
    int64_t least = isMod ? 1 : *rhsRange.min;
    addNonNegative(lhs + (roundsUp ? least - 1 : 0) - result * least);
  } else if (!isMod && lhsRange.isAtMost(0)) {
    addNonNegative(-result);
    addNonNegative(result - lhs);
  }
  return result;
}

LinearForm Linearizer::linearize(const Expr &expr) {
  SmallVector<LinearForm, 4> stack;
  for (const Token &token : expr) {
    MaybeForm form;
    if (token.kind == AffineExprKind::Constant) {
      form = LinearForm() + token.payload;
    } else if (token.kind == AffineExprKind::SymbolId) {
      form = graph.getForm(token.payload);
    } else {
      LinearForm rhs = stack.pop_back_val();
      form = linearize({token.kind, stack.pop_back_val(), rhs});
    }
    // What overflows or is undefined could be anything.
    if (!form) {
      VarId unknown = graph.addResolvedNode(graph[owner].scope);
      graph[unknown].magnitude = kWrappedMagnitude;
      form = LinearForm::ofVar(unknown);
    }
    stack.push_back(std::move(*form));
  }
  assert(stack.size() == 1 && "expected a whole expression");
  return stack.pop_back_val();
}

LinearForm Linearizer::linearizeWrapping(const Expr &expr) {
  LinearForm form = linearize(expr);
  if (!looksLikeWrapping(graph, form))
    return form;
  if (canLookUpRanges()) {
    Interval range = getRange(gather(graph, Viewpoint(graph, owner), {kWindow}),
                              form, graph.budget.summaries);
    // An offset can cross only one end of the range.
    bool isOffset = form.terms.size() == 1 && form.terms.front().coeff == 1;
    if ((range.min || (isOffset && form.constant >= 0)) &&
        (range.max || (isOffset && form.constant <= 0)))
      return form;
  }
  graph.hasWrapped = true;
  return getOpaque({AffineExprKind::Add, std::move(form), LinearForm()});
}
