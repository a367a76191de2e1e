//===- InitOpDestination.cpp - Where a new tensor is written --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "InitOpDestination.h"

#include "mlir/Analysis/AliasAnalysis/LocalAliasAnalysis.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/Transforms.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::bufferization;
using namespace mlir::tensor;

/// Carries the decision from `chooseDestination` to `getTensorToFill`.
static constexpr StringLiteral kChosenAttrName = "__fills_destination__";

/// The most ops that a body which reads anything is moved past. It keeps the
/// work linear in the size of the block.
static constexpr int kMaxDistance = 512;

namespace {
/// The only user of a new tensor, which copies it into a buffer.
struct Consumer {
  Operation *op;

  /// Returns the op of the producer's block at which the copy happens.
  Operation *getAnchor() const {
    return isa<ParallelInsertSliceOp>(op) ? op->getParentOp() : op;
  }
  OpOperand &getDest() const { return op->getOpOperand(1); }
};
} // namespace

static std::optional<Consumer>
findConsumer(Operation *op, const BufferizationOptions &options) {
  if (!op->hasOneUse() || op->use_begin()->getOperandNumber() != 0 ||
      cast<RankedTensorType>(op->getResult(0).getType()).getEncoding())
    return std::nullopt;
  Consumer consumer{*op->user_begin()};
  if (!isa<InsertSliceOp, ParallelInsertSliceOp, MaterializeInDestinationOp>(
          consumer.op) ||
      !options.isOpAllowed(consumer.op) ||
      consumer.getAnchor()->getBlock() != op->getBlock() ||
      mayBeGraphRegion(*op->getParentRegion()))
    return std::nullopt;
  return consumer;
}

//===----------------------------------------------------------------------===//
// Deciding
//===----------------------------------------------------------------------===//

/// Returns the tensor that `value` is a copy of, or else `value`. The analysis
/// knows nothing of the copies that were inserted after it ran.
static Value lookThroughCopy(Value value) {
  auto alloc = value.getDefiningOp<AllocTensorOp>();
  return alloc && alloc.getCopy() ? alloc.getCopy() : value;
}

static bool mayAlias(Value tensor, ArrayRef<Value> others,
                     const AnalysisState &state) {
  if (!isa<TensorType>(tensor.getType()))
    return false;
  for (Value other : others)
    for (Value lhs : {tensor, lookThroughCopy(tensor)})
      for (Value rhs : {other, lookThroughCopy(other)})
        if (lhs == rhs || state.areAliasingBufferizedValues(lhs, rhs))
          return true;
  return false;
}

/// Returns true if `predicate` holds for each memory effect in `root`, and all
/// of them are known. New tensors count as having none.
static bool allEffects(
    Operation *root,
    function_ref<bool(const MemoryEffects::EffectInstance &)> predicate) {
  auto check = [&](Operation *op) {
    if (isa<AllocTensorOp>(op))
      return true;
    auto iface = dyn_cast<MemoryEffectOpInterface>(op);
    if (!iface)
      return op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
    SmallVector<MemoryEffects::EffectInstance> effects;
    iface.getEffects(effects);
    return llvm::all_of(effects, predicate);
  };
  return !root->walk([&](Operation *op) {
                return check(op) ? WalkResult::advance()
                                 : WalkResult::interrupt();
              })
              .wasInterrupted();
}

static bool hasNoEffects(Operation *op) {
  return allEffects(op, [](const auto &) { return false; });
}

static bool onlyReads(Operation *op) {
  return allEffects(op, [](const MemoryEffects::EffectInstance &effect) {
    return isa<MemoryEffects::Read>(effect.getEffect());
  });
}

/// Returns true if the body of `op`, which uses the tensors `captured`, cannot
/// see the destination of `consumer` change.
static bool ignoresDestination(Operation *op, ArrayRef<Value> captured,
                               Consumer consumer, const AnalysisState &state) {
  Value dest = consumer.getDest().get();
  if (isa<BaseMemRefType>(dest.getType())) {
    // `restrict` promises that no tensor is a view of the destination.
    if (!captured.empty() &&
        !cast<MaterializeInDestinationOp>(consumer.op).getRestrict())
      return false;
    return allEffects(op, [&](const MemoryEffects::EffectInstance &effect) {
      return effect.getValue() &&
             LocalAliasAnalysis().alias(effect.getValue(), dest).isNo();
    });
  }
  // A destination that is not written in place is replaced by a private copy.
  if (!isa<ParallelInsertSliceOp>(consumer.op) &&
      !state.isInPlace(consumer.getDest()))
    return true;
  // Any memref might be the buffer of a tensor, even one that a caller passed.
  return hasNoEffects(op) && !mayAlias(dest, captured, state);
}

/// Returns true if `op`, whose body uses the tensors `captured`, gives the same
/// elements when it runs right before `anchor`.
static bool canSink(Operation *op, ArrayRef<Value> captured, Operation *anchor,
                    const AnalysisState &state) {
  bool usesMemory = !hasNoEffects(op), changesMemory = !onlyReads(op);
  if (captured.empty() && !usesMemory)
    return true;
  // A write to a tensor becomes one to memory, which the body may know as a
  // memref.
  auto interferes = [&](Operation *nested) {
    for (OpOperand &operand : nested->getOpOperands()) {
      if (!isa<TensorType>(operand.get().getType()))
        continue;
      bool isSeen = usesMemory || mayAlias(operand.get(), captured, state);
      if (changesMemory || (isSeen && state.bufferizesToMemoryWrite(operand) &&
                            state.isInPlace(operand)))
        return WalkResult::interrupt();
    }
    return WalkResult::advance();
  };
  auto commutes = changesMemory ? hasNoEffects : onlyReads;
  int distance = 0;
  for (Operation *next = op->getNextNode(); next != anchor;
       next = next->getNextNode()) {
    if (!next || ++distance > kMaxDistance || !commutes(next) ||
        next->walk(interferes).wasInterrupted())
      return false;
  }

  // The other insertions of a terminator may be filled in ahead of this one.
  for (Region &region : anchor->getRegions())
    for (ParallelInsertSliceOp sibling : region.getOps<ParallelInsertSliceOp>())
      if (usesMemory || mayAlias(sibling.getDest(), captured, state))
        return false;
  return true;
}

/// Returns true if `consumer` would overtake another insertion, in the same
/// terminator, that uses its destination.
static bool overtakesSibling(Consumer consumer, const AnalysisState &state) {
  if (consumer.op == consumer.getAnchor())
    return false;
  for (Operation *sibling = consumer.op->getPrevNode(); sibling;
       sibling = sibling->getPrevNode())
    for (Value operand : sibling->getOperands())
      if (mayAlias(operand, consumer.getDest().get(), state))
        return true;
  return false;
}

void tensor::detail::chooseDestination(Operation *op,
                                       const AnalysisState &state) {
  op->removeDiscardableAttr(kChosenAttrName);
  const BufferizationOptions &options = state.getOptions();
  bool wanted = options.emitMemRefInitOps ||
                op->hasAttr(kFillDestinationAttrName) ||
                !options.defaultMemorySpaceFn(
                    cast<TensorType>(op->getResult(0).getType()));
  std::optional<Consumer> consumer = findConsumer(op, options);
  if (!wanted || !consumer || overtakesSibling(*consumer, state))
    return;

  SetVector<Value> captured;
  visitUsedValuesDefinedAbove(op->getRegions(), [&](OpOperand *use) {
    if (isa<TensorType>(use->get().getType()) && !isa<DimOp>(use->getOwner()))
      captured.insert(use->get());
  });
  if (ignoresDestination(op, captured.getArrayRef(), *consumer, state) &&
      canSink(op, captured.getArrayRef(), consumer->getAnchor(), state))
    op->setDiscardableAttr(kChosenAttrName, UnitAttr::get(op->getContext()));
}

//===----------------------------------------------------------------------===//
// Rewriting
//===----------------------------------------------------------------------===//

/// Moves `op` into the place of `consumer`, and returns the memory that
/// `consumer` would have written, with the shape of the result of `op`.
static FailureOr<Value> takeOver(RewriterBase &rewriter, Operation *op,
                                 Consumer consumer,
                                 const BufferizationOptions &options,
                                 const BufferizationState &state) {
  rewriter.moveOpBefore(op, consumer.getAnchor());
  rewriter.setInsertionPoint(op);
  ImplicitLocOpBuilder b(consumer.op->getLoc(), rewriter);
  FailureOr<Value> dest = consumer.getDest().get();
  if (isa<TensorType>(dest->getType()))
    dest = getBuffer(rewriter, *dest, options, state);
  if (failed(dest))
    return failure();

  auto destType = cast<MemRefType>(dest->getType());
  auto shape = cast<ShapedType>(op->getResult(0).getType()).getShape();
  Value target = *dest;
  if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(consumer.op)) {
    SmallVector<OpFoldResult> offsets = slice.getMixedOffsets();
    SmallVector<OpFoldResult> sizes = slice.getMixedSizes();
    SmallVector<OpFoldResult> strides = slice.getMixedStrides();
    MemRefType type = memref::SubViewOp::inferRankReducedResultType(
        shape, destType, offsets, sizes, strides);
    target = memref::SubViewOp::create(b, type, *dest, offsets, sizes, strides);
  } else if (destType.getShape() != shape) {
    MemRefType type = MemRefType::Builder(destType).setShape(shape);
    target = memref::CastOp::create(b, type, *dest);
  }
  replaceOpWithBufferizedValues(
      rewriter, consumer.op,
      ValueRange(*dest).take_front(consumer.op->getNumResults()));
  return target;
}

FailureOr<Value>
tensor::detail::getTensorToFill(RewriterBase &rewriter, Operation *op,
                                const BufferizationOptions &options,
                                const BufferizationState &state) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  std::optional<Consumer> consumer = findConsumer(op, options);
  if (consumer && op->hasAttr(kChosenAttrName)) {
    FailureOr<Value> target = takeOver(rewriter, op, *consumer, options, state);
    if (failed(target))
      return failure();
    return ToTensorOp::create(rewriter, op->getLoc(), type, *target,
                              /*restrict=*/true, /*writable=*/true)
        .getResult();
  }
  if (!consumer || options.defaultMemorySpaceFn(type))
    return allocateTensorForShapedValue(rewriter, op->getLoc(),
                                        op->getResult(0), options, state,
                                        /*copy=*/false);

  // There is no default memory space, so take that of the destination.
  Value dest = consumer->getDest().get();
  FailureOr<BaseMemRefType> destType = dyn_cast<BaseMemRefType>(dest.getType());
  if (!*destType)
    destType = bufferization::detail::asMemRefType(
        getBufferType(dest, options, state));
  if (failed(destType))
    return failure();
  auto generateOp = dyn_cast<GenerateOp>(op);
  auto alloc = AllocTensorOp::create(rewriter, op->getLoc(), type,
                                     generateOp ? generateOp.getDynamicExtents()
                                                : ValueRange());
  Attribute space = destType->getMemorySpace();
  alloc.setMemorySpaceAttr(space ? space : rewriter.getI64IntegerAttr(0));
  return alloc.getResult();
}
