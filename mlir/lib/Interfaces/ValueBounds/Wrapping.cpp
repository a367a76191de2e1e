//===- Wrapping.cpp - Arithmetic that is meant to wrap --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wrapping.h"

#include <cmath>

using namespace mlir;
using namespace mlir::value_bounds;

static double getAbsolute(int64_t number) { return std::abs(double(number)); }

/// Returns the magnitude of a variable. One in a cycle has none yet.
static double getVarMagnitude(const FactGraph &graph, VarId var) {
  return std::max(graph[var].magnitude, kOrdinaryMagnitude);
}

double value_bounds::getMagnitude(const FactGraph &graph,
                                  const LinearForm &form) {
  double sum = getAbsolute(form.constant);
  for (Term term : form.terms)
    sum += getAbsolute(term.coeff) * getVarMagnitude(graph, term.var);
  return sum;
}

double value_bounds::getMagnitude(const FactGraph &graph,
                                  const Nonlinear &operation) {
  if (operation.kind == AffineExprKind::Add)
    return kWrappedMagnitude;
  double lhs = getMagnitude(graph, operation.lhs);
  if (operation.isDivisionByConstant())
    return lhs / operation.rhs.constant;
  if (operation.kind != AffineExprKind::Mul)
    return lhs;
  // A product of sizes is a size.
  double rhs = getMagnitude(graph, operation.rhs);
  return std::max(lhs, rhs) < kLargeStep ? std::max(lhs, rhs) : lhs * rhs;
}

double value_bounds::getMagnitude(const FactGraph &graph, const Node &node) {
  if (node.definition)
    return getMagnitude(graph, *node.definition);
  if (node.isSize)
    return kOrdinaryMagnitude;

  // The node is about as large as the largest thing that it is stated from.
  double largest = kOrdinaryMagnitude;
  auto include = [&](const Expr &expr) {
    for (const Token &token : expr) {
      if (token.kind == AffineExprKind::Constant)
        largest = std::max(largest, getAbsolute(token.payload));
      else if (token.kind == AffineExprKind::SymbolId)
        largest = std::max(largest, graph[token.payload].magnitude);
    }
  };
  for (const Alternative &alternative : node.alternatives)
    include(alternative.value);
  for (const Recurrence &recurrence : node.recurrence) {
    include(recurrence.init);
    largest =
        std::max(largest, node.drift.empty() ? kCarriedMagnitude
                                             : node.drift.front().magnitude);
  }
  return largest;
}

bool value_bounds::looksLikeWrapping(const FactGraph &graph,
                                     const LinearForm &form) {
  if (form.isConstant() || getMagnitude(graph, form) < 0x1p63)
    return false;
  // A hash is seldom so near the end of the range that an offset wraps it.
  const Term *hash = llvm::find_if(form.terms, [&](Term term) {
    return std::isinf(graph[term.var].magnitude);
  });
  if (hash == form.terms.end() || std::abs(hash->coeff) != 1)
    return true;
  MaybeForm offset = form - LinearForm::ofVar(hash->var) * hash->coeff;
  return !offset || getMagnitude(graph, *offset) >= kLargeStep;
}
