//===- Linearizer.cpp - Linear forms for affine expressions ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Linearizer.h"

#include "Elimination.h"
#include "Overflow.h"
#include "Products.h"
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
  Node &node = graph[var];
  if (operation.kind == AffineExprKind::Add)
    node.width = operation.rhs.constant;
  // An integer that has wrapped is as good an index as any unknown one.
  node.magnitude =
      node.width ? kOrdinaryMagnitude : getMagnitude(graph, operation);
  node.nonlinear = std::move(operation);
  if (graph.isStrict) {
    addFactsOfWidth(graph, var);
    node.magnitude = getStrictMagnitude(graph, var);
  }
  return LinearForm::ofVar(var);
}

/// Returns the product of `factors`, taken from left to right.
LinearForm Linearizer::getProduct(ArrayRef<VarId> factors) {
  if (factors.empty())
    return LinearForm::ofConstant(1);
  LinearForm product = LinearForm::ofVar(factors.front());
  for (VarId factor : factors.drop_front())
    product =
        getOpaque({AffineExprKind::Mul, product, LinearForm::ofVar(factor)});
  return product;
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
      // Sorted factors give one variable, however they were grouped.
      Factors factors = getFactors(graph, a.var);
      factors.append(getFactors(graph, b.var));
      if (factors.size() > kMaxDegree)
        factors = {a.var, b.var};
      llvm::sort(factors);
      product = product + getProduct(factors) * a.coeff * b.coeff;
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
  Factors divisors = getFactors(graph, factor.var);
  MaybeForm quotient = LinearForm();
  for (Term term : dividend.terms) {
    Factors factors = getFactors(graph, term.var), others;
    std::set_difference(factors.begin(), factors.end(), divisors.begin(),
                        divisors.end(), std::back_inserter(others));
    if (others.size() + divisors.size() != factors.size() ||
        term.coeff % factor.coeff != 0)
      return std::nullopt;
    quotient = quotient + getProduct(others) * (term.coeff / factor.coeff);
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
  System system;
  if (!rhs.isConstant() && !(isMul && lhs.isConstant()) && canLookUpRanges()) {
    system = gather(graph, Viewpoint(graph, owner), {kWindow});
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
  // `i * n + j` has the quotient `i` and the remainder `j` if `0 <= j < n`.
  if (kind != AffineExprKind::CeilDiv && rhsRange.isAtLeast(1) &&
      hasProduct(graph, lhs)) {
    MaybeForm whole = LinearForm();
    LinearForm rest = LinearForm::ofConstant(lhs.constant);
    for (Term term : lhs.terms) {
      if (MaybeForm part = divideExactly({{term}, 0}, rhs))
        whole = whole + part;
      else
        rest.terms.push_back(term);
    }
    if (implies(system, rest, graph.budget.summaries) &&
        implies(system, rhs - rest - 1, graph.budget.summaries))
      return isMod ? rest : whole;
  }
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

/// Returns what is left of `form` in the type of the owner.
LinearForm Linearizer::truncate(LinearForm form) {
  unsigned width = graph[owner].width;
  assert(width && "expected a value of the program");
  // `(x + 4) - x` is 4, even if the sum wraps.
  MaybeForm unwrapped = unwrap(graph, form, width);
  if (unwrapped && unwrapped->isConstant())
    if (MaybeForm low =
            LinearForm() + llvm::SignExtend64(unwrapped->constant, width))
      return *low;
  if (fitsInWidth(graph, owner, form, width, canLookUpRanges()))
    return form;
  if (unwrapped && !(*unwrapped == form) &&
      fitsInWidth(graph, owner, *unwrapped, width, /*mayEliminate=*/false))
    return *unwrapped;
  graph.hasWrapped = true;
  // A multiple of a power of two is one still when it has wrapped.
  form = unwrapped.value_or(form);
  unsigned zeros = llvm::countr_zero(uint64_t(form.getGcd() | form.constant));
  int64_t scale = zeros < std::min(width, 16u) ? int64_t(1) << zeros : 1;
  for (Term &term : form.terms)
    term.coeff /= scale;
  form.constant /= scale;
  LinearForm bits =
      getOpaque({AffineExprKind::Add, std::move(form),
                 LinearForm::ofConstant(width - llvm::Log2_64(scale))});
  bits.terms.front().coeff = scale;
  return bits;
}

LinearForm Linearizer::linearizeWrapping(const Expr &expr) {
  LinearForm form = linearize(expr);
  if (graph.isStrict || graph[owner].isInteger)
    return truncate(std::move(form));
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
