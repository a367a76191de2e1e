//===- Elements.cpp - Bounds of the elements of tensors -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Elements.h"

#include "Engine.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ValueBoundsDialectInterface.h"

using namespace mlir;
using namespace mlir::value_bounds;

static Interval getRangeOfElements(DenseIntElementsAttr elements) {
  if (elements.empty())
    return {};
  Interval range = Interval::contradiction();
  for (const APInt &element : elements) {
    range = range.hull(Interval::point(element.getSExtValue()));
    if (elements.isSplat())
      break;
  }
  return range;
}

void value_bounds::populateSomeElement(ValueBoundsConstraintSet &set, VarId var,
                                       AffineExpr element, Value tensor) {
  Engine &engine = Engine::of(set);
  FactGraph &graph = engine.graph;
  DenseIntElementsAttr elements;
  if (matchPattern(tensor, m_Constant(&elements))) {
    auto [it, isNew] = engine.elementRanges->try_emplace(elements);
    if (isNew)
      it->second = getRangeOfElements(elements);
    graph.addStatement(var, {var, {{AffineExprKind::Constant, 0}}, it->second});
    return;
  }

  const auto *interface =
      ValueBoundsDialectInterface::lookup(tensor.getDefiningOp());
  if (!interface)
    return;
  SmallVector<Alternative, 0> cases;
  for (const ValueBoundsConstraintSet::Alternative &alternative :
       interface->getElementCases(cast<OpResult>(tensor), element, set)) {
    cases.push_back({engine.translate(alternative.value), {}});
    for (AffineExpr guard : alternative.guards)
      cases.back().guards.push_back(engine.translate(guard));
  }
  graph.setAlternatives(var, std::move(cases));
  // The tensor may have no element, if the op that reads one was speculated.
  graph[var].alternativesCoverAll = false;
  graph[var].mayBeSpeculated = true;
}

AffineExpr value_bounds::getSomeElement(Value tensor,
                                        ValueBoundsConstraintSet &cstr) {
  return Engine::of(cstr).addElement(cstr, tensor,
                                     getWidth(getElementTypeOrSelf(tensor)));
}

void value_bounds::populateElement(Value value, Value tensor,
                                   ValueBoundsConstraintSet &cstr) {
  if (Engine::of(cstr).isAtPlace())
    cstr.bound(value) == getSomeElement(tensor, cstr);
}
