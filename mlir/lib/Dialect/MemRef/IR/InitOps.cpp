//===- InitOps.cpp - memref.generate and memref.from_elements -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/RegionKindInterface.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::memref;

/// The most ops that are looked at to list the effects of a body. A rewrite
/// driver asks for those again after each change inside it.
static constexpr int kMaxInspectedOps = 64;

/// Makes `buffer` look through a cast that only hides what its source knows.
static LogicalResult foldBufferCast(OpOperand &buffer) {
  auto castOp = buffer.get().getDefiningOp<CastOp>();
  if (!castOp || !CastOp::canFoldIntoConsumerOp(castOp))
    return failure();
  buffer.set(castOp.getSource());
  return success();
}

/// Returns true if nothing can read what is written to `buffer`.
static bool isUnobservable(TypedValue<MemRefType> buffer) {
  if (llvm::is_contained(buffer.getType().getShape(), 0))
    return true;
  return isa_and_present<AllocOp, AllocaOp>(buffer.getDefiningOp()) &&
         llvm::all_of(buffer.getUses(), [](OpOperand &use) {
           if (auto op = dyn_cast<FromElementsOp>(use.getOwner()))
             return &use == &op.getBufferMutable();
           if (auto op = dyn_cast<StoreOp>(use.getOwner()))
             return &use == &op.getMemrefMutable();
           return isa<DeallocOp, GenerateOp>(use.getOwner());
         });
}

/// Returns the indices of the element of a buffer that has exactly one.
static std::optional<SmallVector<Value>>
getOnlyPosition(OpBuilder &builder, Location loc, MemRefType type) {
  if (llvm::any_of(type.getShape(), [](int64_t size) { return size != 1; }))
    return std::nullopt;
  if (type.getRank() == 0)
    return SmallVector<Value>();
  return SmallVector<Value>(
      type.getRank(),
      arith::ConstantOp::create(builder, loc, builder.getIndexAttr(0)));
}

//===----------------------------------------------------------------------===//
// FromElementsOp
//===----------------------------------------------------------------------===//

ParseResult FromElementsOp::parse(OpAsmParser &parser, OperationState &result) {
  SmallVector<OpAsmParser::UnresolvedOperand> elements;
  OpAsmParser::UnresolvedOperand buffer;
  MemRefType type;
  return failure(parser.parseOperandList(elements) ||
                 parser.parseKeyword("into") || parser.parseOperand(buffer) ||
                 parser.parseOptionalAttrDict(result.attributes) ||
                 parser.parseColonType(type) ||
                 parser.resolveOperands(elements, type.getElementType(),
                                        result.operands) ||
                 parser.resolveOperand(buffer, type, result.operands));
}

void FromElementsOp::print(OpAsmPrinter &p) {
  if (!getElements().empty())
    p << ' ' << getElements();
  p << " into " << getBuffer();
  p.printOptionalAttrDict((*this)->getAttrs());
  p << " : " << getBuffer().getType();
}

LogicalResult FromElementsOp::verify() {
  MemRefType type = getBuffer().getType();
  uint64_t numElements = 1;
  for (int64_t size : type.getShape())
    numElements = llvm::SaturatingMultiply<uint64_t>(numElements, size);
  if (getElements().size() != numElements)
    return emitOpError("expected one operand per element of ")
           << type << ", but got " << getElements().size();

  for (auto [number, element] : llvm::enumerate(getElements())) {
    if (element.getType() != type.getElementType())
      return emitOpError("expected element #")
             << number << " to have type " << type.getElementType()
             << ", but got " << element.getType();
  }
  return success();
}

LogicalResult FromElementsOp::fold(FoldAdaptor,
                                   SmallVectorImpl<OpFoldResult> &) {
  return foldBufferCast(getBufferMutable());
}

/// Erases a write that nothing reads, and turns one element into a store.
static LogicalResult simplifyFromElements(FromElementsOp op,
                                          PatternRewriter &rewriter) {
  if (isUnobservable(op.getBuffer())) {
    rewriter.eraseOp(op);
    return success();
  }
  auto indices =
      getOnlyPosition(rewriter, op.getLoc(), op.getBuffer().getType());
  if (!indices)
    return failure();
  rewriter.replaceOpWithNewOp<StoreOp>(op, op.getElements().front(),
                                       op.getBuffer(), *indices);
  return success();
}

void FromElementsOp::getCanonicalizationPatterns(RewritePatternSet &results,
                                                 MLIRContext *context) {
  results.add(simplifyFromElements);
}

//===----------------------------------------------------------------------===//
// GenerateOp
//===----------------------------------------------------------------------===//

void GenerateOp::build(
    OpBuilder &builder, OperationState &odsState, Value buffer,
    function_ref<Value(OpBuilder &, Location, ValueRange)> bodyBuilder) {
  build(builder, odsState, buffer);
  OpBuilder::InsertionGuard guard(builder);
  Block *body = builder.createBlock(odsState.regions.front().get());
  for (int64_t rank = cast<MemRefType>(buffer.getType()).getRank(); rank > 0;
       --rank)
    body->addArgument(builder.getIndexType(), odsState.location);
  Value element = bodyBuilder(builder, odsState.location, body->getArguments());
  GenerateYieldOp::create(builder, odsState.location, element);
}

LogicalResult GenerateOp::verifyRegions() {
  MemRefType type = getBuffer().getType();
  if (getBody()->getNumArguments() != type.getRank())
    return emitOpError("expected one body argument per dimension of ")
           << type << ", but got " << getBody()->getNumArguments();
  if (!llvm::all_of(getBody()->getArgumentTypes(), llvm::IsaPred<IndexType>))
    return emitOpError("expected the body arguments to have type 'index'");

  auto yield = dyn_cast<GenerateYieldOp>(getBody()->back());
  if (!yield)
    return emitOpError("expected the body to end in 'memref.yield'");
  if (yield.getValue().getType() != type.getElementType())
    return yield.emitOpError("expected an element of type ")
           << type.getElementType() << ", but got "
           << yield.getValue().getType();
  return success();
}

// Clients of this interface do not look into the region, so the effects of the
// body are listed too.
void GenerateOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  if (llvm::is_contained(getBuffer().getType().getShape(), 0))
    return;
  effects.emplace_back(MemoryEffects::Write::get(), &getBufferMutable(),
                       /*stage=*/0, /*effectOnFullRegion=*/true);
  int numOps = 0;
  auto addEffects = [&](Operation *op) {
    bool isRecursive = op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
    auto iface = dyn_cast<MemoryEffectOpInterface>(op);
    if (++numOps > kMaxInspectedOps || !iface)
      return WalkResult(success(isRecursive && numOps <= kMaxInspectedOps));
    SmallVector<MemoryEffects::EffectInstance> nested;
    iface.getEffects(nested);
    for (const MemoryEffects::EffectInstance &effect : nested) {
      // A value of the body means nothing outside, and may alias one that does.
      Value value = effect.getValue();
      if (value && getRegion().isAncestor(value.getParentRegion()))
        effects.emplace_back(effect.getEffect(), effect.getResource());
      else
        effects.push_back(effect);
    }
    return isRecursive ? WalkResult::advance() : WalkResult::skip();
  };
  if (llvm::hasNItemsOrLess(getRegion().getOps(), kMaxInspectedOps) &&
      !getRegion().walk<WalkOrder::PreOrder>(addEffects).wasInterrupted())
    return;
  effects.emplace_back(MemoryEffects::Allocate::get());
  effects.emplace_back(MemoryEffects::Free::get());
  effects.emplace_back(MemoryEffects::Read::get());
  effects.emplace_back(MemoryEffects::Write::get());
}

LogicalResult GenerateOp::fold(FoldAdaptor, SmallVectorImpl<OpFoldResult> &) {
  return foldBufferCast(getBufferMutable());
}

/// Erases a write that nothing reads, and turns one element into a store.
static LogicalResult simplifyGenerate(GenerateOp op,
                                      PatternRewriter &rewriter) {
  auto isRemovable = [](Operation &nested) {
    return isa<GenerateYieldOp>(nested) || wouldOpBeTriviallyDead(&nested);
  };
  if (isUnobservable(op.getBuffer()) &&
      llvm::all_of(llvm::reverse(*op.getBody()), isRemovable)) {
    rewriter.eraseOp(op);
    return success();
  }

  // A graph region would not keep the body and the store in order.
  if (mayBeGraphRegion(*op->getParentRegion()))
    return failure();
  auto indices =
      getOnlyPosition(rewriter, op.getLoc(), op.getBuffer().getType());
  if (!indices)
    return failure();
  auto yield = cast<GenerateYieldOp>(op.getBody()->getTerminator());
  rewriter.inlineBlockBefore(op.getBody(), op, *indices);
  rewriter.replaceOpWithNewOp<StoreOp>(op, yield.getValue(), op.getBuffer(),
                                       *indices);
  rewriter.eraseOp(yield);
  return success();
}

void GenerateOp::getCanonicalizationPatterns(RewritePatternSet &results,
                                             MLIRContext *context) {
  results.add(simplifyGenerate);
}
