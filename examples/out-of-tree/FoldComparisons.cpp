//===- FoldComparisons.cpp - Fold what value bounds proves ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ring.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

/// Return the outcome of `op`, if it is a signed "less than" of indices whose
/// bounds decide it.
static std::optional<bool> getOutcome(arith::CmpIOp op) {
  using Bounds = ValueBoundsConstraintSet;
  if (op.getPredicate() != arith::CmpIPredicate::slt ||
      !op.getLhs().getType().isIndex())
    return std::nullopt;
  if (Bounds::compare(op.getLhs(), Bounds::LT, op.getRhs()))
    return true;
  if (Bounds::compare(op.getLhs(), Bounds::GE, op.getRhs()))
    return false;
  return std::nullopt;
}

namespace {
struct FoldComparisons : PassWrapper<FoldComparisons, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FoldComparisons)

  StringRef getArgument() const final { return "ring-fold-comparisons"; }
  StringRef getDescription() const final {
    return "Fold each comparison whose outcome value bounds proves";
  }

  void runOnOperation() final {
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](arith::CmpIOp op) {
      if (std::optional<bool> outcome = getOutcome(op)) {
        rewriter.setInsertionPoint(op);
        rewriter.replaceOpWithNewOp<arith::ConstantOp>(
            op, rewriter.getBoolAttr(*outcome));
      }
    });
  }
};
} // namespace

void ring::registerFoldComparisons() { PassRegistration<FoldComparisons>(); }
