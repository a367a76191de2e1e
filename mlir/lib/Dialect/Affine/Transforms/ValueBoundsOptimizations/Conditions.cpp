//===- Conditions.cpp - Fold comparisons that are decided -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   scf.for %i = %c0 to %n step %c1 {
//     %inside = arith.cmpi ult, %i, %n : index
//     cf.assert %inside, "outside"
//
// becomes `cf.assert %true`, which the canonicalizer drops.
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::bounds_opt;

/// How many logical ops a condition is followed through.
static constexpr unsigned kMaxLogicDepth = 3;

static bool isComparison(Operation *op) {
  return isa<arith::CmpIOp, index::CmpOp>(op) &&
         op->getResult(0).getType().isInteger(1);
}

static std::optional<bool> evaluateComparison(Value result,
                                              ValueBoundsPlace &place) {
  value_bounds::Premises premises;
  premises.add(result, true);
  if (premises.comparisons.size() != 1)
    return std::nullopt;
  return place.evaluate(premises.comparisons.front());
}

/// Evaluates a condition where it is used. Its comparisons were left undecided
/// where they are, but a check may lie between there and here.
static std::optional<bool> evaluate(Value condition, Optimizer &optimizer,
                                    unsigned depth = 0) {
  APInt constant;
  if (matchPattern(condition, m_ConstantInt(&constant)))
    return constant.getBoolValue();
  if (std::optional<bool> known = optimizer.getPlace().lookup(condition))
    return known;
  Operation *op = condition.getDefiningOp();
  if (!op)
    return std::nullopt;
  if (isComparison(op) && optimizer.knowsMoreAbout(op))
    return evaluateComparison(condition, optimizer.getPlace());
  if (depth == kMaxLogicDepth ||
      !isa<arith::AndIOp, arith::OrIOp, arith::XOrIOp>(op))
    return std::nullopt;

  std::optional<bool> lhs = evaluate(op->getOperand(0), optimizer, depth + 1);
  std::optional<bool> rhs = evaluate(op->getOperand(1), optimizer, depth + 1);
  if (isa<arith::XOrIOp>(op))
    return lhs && rhs ? std::optional(*lhs != *rhs) : std::nullopt;
  bool absorbing = isa<arith::OrIOp>(op);
  if (lhs == absorbing || rhs == absorbing)
    return absorbing;
  return lhs && rhs ? lhs : std::nullopt;
}

bool bounds_opt::foldConditions(Operation *op, Optimizer &optimizer) {
  auto createBool = [&](bool value) {
    return Optimizer::createConstant(
        op, cast<TypedAttr>(Attribute(BoolAttr::get(op->getContext(), value))));
  };
  if (isComparison(op) && !op->use_empty()) {
    optimizer.markAsked(op);
    std::optional<bool> outcome =
        evaluateComparison(op->getResult(0), optimizer.getPlace());
    if (outcome)
      optimizer.replace(op->getResult(0), createBool(*outcome),
                        Twine("the comparison is ") +
                            (*outcome ? "true" : "false"));
    return outcome.has_value();
  }

  if (!isa<arith::SelectOp, cf::AssertOp, cf::CondBranchOp, scf::ConditionOp,
           scf::IfOp>(op))
    return false;
  Value condition = op->getOperand(0);
  if (!condition.getType().isInteger(1) ||
      matchPattern(condition, m_Constant()))
    return false;
  std::optional<bool> outcome = evaluate(condition, optimizer);
  if (!outcome)
    return false;
  optimizer.report(op,
                   Twine("the condition is ") + (*outcome ? "true" : "false"));
  op->setOperand(0, createBool(*outcome));
  return false;
}
