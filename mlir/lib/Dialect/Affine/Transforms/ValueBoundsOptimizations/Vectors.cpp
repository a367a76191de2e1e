//===- Vectors.cpp - Simplify masks and transfers -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A `vector.create_mask` that is full or empty becomes a constant, and a
// transfer that stays within its source gets `in_bounds`.
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::bounds_opt;

/// Returns true if all lanes of the mask are proved to be set here, and false
/// if none is.
static std::optional<bool> evaluateMask(vector::CreateMaskOp op,
                                        Optimizer &optimizer) {
  VectorType type = op.getVectorType();
  bool isFull = !type.isScalable();
  for (auto [dim, count] : llvm::enumerate(op->getOperands())) {
    int64_t lanes = type.getRank() ? type.getDimSize(dim) : 1;
    auto isEmpty = [](Bounds range) { return range.max && *range.max <= 0; };
    auto isWhole = [&](Bounds range) {
      return range.min && *range.min >= lanes;
    };
    Bounds range = optimizer.getPlace().computeRange(
        Value(count), [&](Bounds r) { return isEmpty(r) || isWhole(r); });
    if (isEmpty(range))
      return false;
    isFull &= isWhole(range);
  }
  return isFull ? std::optional(true) : std::nullopt;
}

static Value createMask(Operation *user, Type type, bool isSet) {
  return Optimizer::createConstant(
      user, DenseElementsAttr::get(cast<ShapedType>(type), isSet));
}

/// Drops `op`, which is or holds `transfer`, as no lane takes part.
static bool dropTransfer(Operation *op, Operation *transfer,
                         Optimizer &optimizer) {
  auto read = dyn_cast_or_null<vector::TransferReadOp>(transfer);
  auto write = dyn_cast_or_null<vector::TransferWriteOp>(transfer);
  if (!write && (!read || isa<VectorType>(read.getPadding().getType())))
    return false;
  optimizer.defer([op, read, write](RewriterBase &rewriter) mutable {
    rewriter.setInsertionPoint(op);
    if (read)
      rewriter.replaceOpWithNewOp<vector::BroadcastOp>(op, read.getVectorType(),
                                                       read.getPadding());
    else if (op->getNumResults())
      rewriter.replaceOp(op, Value(write.getBase()));
    else
      rewriter.eraseOp(op);
  });
  return true;
}

/// Replaces `op`, whose mask is full, by what it holds. Its folder does that
/// too, but cannot take part in a dialect conversion that may come next.
static void unmask(vector::MaskOp op, Optimizer &optimizer) {
  optimizer.defer([op](RewriterBase &rewriter) mutable {
    if (Operation *masked = op.getMaskableOp())
      rewriter.moveOpBefore(masked, op);
    rewriter.replaceOp(op, op.getMaskBlock()->getTerminator()->getOperands());
  });
}

bool bounds_opt::foldMasks(Operation *op, Optimizer &optimizer) {
  auto getClaim = [](bool isFull) {
    return isFull ? "the mask is full" : "the mask is empty";
  };
  if (auto createOp = dyn_cast<vector::CreateMaskOp>(op)) {
    optimizer.markAsked(op);
    std::optional<bool> isFull = evaluateMask(createOp, optimizer);
    if (isFull)
      optimizer.replace(createOp.getResult(),
                        createMask(op, createOp.getType(), *isFull),
                        getClaim(*isFull));
    return isFull.has_value();
  }
  if (!isa_and_nonnull<vector::VectorDialect>(op->getDialect()))
    return false;

  // A check may lie between a mask and its user.
  for (OpOperand &use : op->getOpOperands()) {
    auto createOp = use.get().getDefiningOp<vector::CreateMaskOp>();
    if (!createOp || !optimizer.knowsMoreAbout(createOp))
      continue;
    if (std::optional<bool> isFull = evaluateMask(createOp, optimizer)) {
      optimizer.report(op, getClaim(*isFull));
      use.set(createMask(op, createOp.getType(), *isFull));
    }
  }

  // The canonicalizer does not drop a transfer with an empty mask.
  if (auto maskOp = dyn_cast<vector::MaskOp>(op)) {
    if (matchPattern(maskOp.getMask(), m_One()))
      unmask(maskOp, optimizer);
    return !maskOp.hasPassthru() && matchPattern(maskOp.getMask(), m_Zero()) &&
           dropTransfer(op, maskOp.getMaskableOp(), optimizer);
  }
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  return transfer && transfer.getMask() &&
         !isa<vector::MaskOp>(op->getParentOp()) &&
         matchPattern(transfer.getMask(), m_Zero()) &&
         dropTransfer(op, op, optimizer);
}

bool bounds_opt::markInBounds(Operation *op, Optimizer &optimizer) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  if (!transfer || !transfer.hasOutOfBoundsDim())
    return false;
  Builder builder(op->getContext());
  ValueBoundsPlace &place = optimizer.getPlace();
  auto isAtLeast = [&](const Variable &var, int64_t least) {
    auto holds = [&](Bounds range) { return range.min && *range.min >= least; };
    return holds(place.computeRange(var, holds));
  };
  AffineMap difference = AffineMap::get(
      2, 0, builder.getAffineDimExpr(0) - builder.getAffineDimExpr(1));

  VectorType type = transfer.getVectorType();
  SmallVector<bool> inBounds = transfer.getInBoundsValues();
  for (auto [dim, expr] :
       llvm::enumerate(transfer.getPermutationMap().getResults())) {
    // A dimension that is broadcast follows from the others when folding.
    auto sourceDim = dyn_cast<AffineDimExpr>(expr);
    if (inBounds[dim] || !sourceDim || type.getScalableDims()[dim])
      continue;
    Variable size(Value(transfer.getBase()), int64_t(sourceDim.getPosition()));
    Variable start(Value(transfer.getIndices()[sourceDim.getPosition()]));
    SmallVector<Variable, 2> operands = {size, start};
    optimizer.forgetFacts();
    if (!isAtLeast(Variable(difference, operands), type.getDimSize(dim)) ||
        !isAtLeast(start, 0))
      continue;
    optimizer.report(op, "dimension " + Twine(dim) + " is in bounds");
    inBounds[dim] = true;
    op->setAttr(transfer.getInBoundsAttrName(),
                builder.getBoolArrayAttr(inBounds));
  }
  return false;
}
