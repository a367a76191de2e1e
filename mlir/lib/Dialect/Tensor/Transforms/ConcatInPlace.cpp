//===- ConcatInPlace.cpp - Put updated slices back ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A tensor that is split, updated part by part and concatenated again needs no
// second buffer:
//
//   %a = extract_slice %t[0] [4]          %a = extract_slice %t[0] [4]
//   %b = extract_slice %t[4] [4]          %x = update(%a)
//   %x = update(%a)                 ->    %u = insert_slice %x into %t[0] [4]
//   %y = update(%b)                       %b = extract_slice %u[4] [4]
//   %r = concat %x, %y                    %y = update(%b)
//                                         %r = insert_slice %y into %u[4] [4]
//
// The parts are disjoint, so %b is the same in %u as in %t. One-Shot Bufferize
// knows only a slice that goes back to the very tensor that it came from.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/Transforms/Passes.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace mlir::tensor {
#define GEN_PASS_DEF_TENSORCONCATINPLACE
#include "mlir/Dialect/Tensor/Transforms/Passes.h.inc"
} // namespace mlir::tensor

using namespace mlir;
using namespace mlir::tensor;

namespace {
/// A part of a concatenation, and the slice that it is an update of.
struct Part {
  Value value;
  SmallVector<int64_t> offsets;
  ExtractSliceOp slice = nullptr;

  ArrayRef<int64_t> getSizes() const {
    return cast<RankedTensorType>(value.getType()).getShape();
  }
};
} // namespace

static bool hasStaticShape(Type type) {
  return cast<RankedTensorType>(type).hasStaticShape();
}

static bool hasUnitStrides(ArrayRef<int64_t> strides) {
  return llvm::all_of(strides, [](int64_t stride) { return stride == 1; });
}

static SmallVector<Part> getParts(ConcatOp op) {
  if (!llvm::all_of(op->getOperandTypes(), hasStaticShape))
    return {};
  SmallVector<Part> parts;
  SmallVector<int64_t> offsets(op.getRank(), 0);
  for (Value input : op.getInputs()) {
    parts.push_back({input, offsets});
    offsets[op.getDim()] += parts.back().getSizes()[op.getDim()];
  }
  return parts;
}

/// Matches a decomposed concatenation, which ends in `last`: insertions into a
/// `tensor.empty` that follow each other along one dimension.
static SmallVector<Part> getParts(InsertSliceOp last) {
  if (last->hasOneUse())
    if (auto next = dyn_cast<InsertSliceOp>(*last->user_begin()))
      if (next.getDest() == last)
        return {};
  SmallVector<Part> parts;
  Value dest = last;
  while (auto insert = dest.getDefiningOp<InsertSliceOp>()) {
    if ((insert != last && !insert->hasOneUse()) ||
        !hasStaticShape(insert.getSourceType()) ||
        insert.getSourceType().getShape() != insert.getStaticSizes() ||
        !insert.getOffsets().empty() ||
        !hasUnitStrides(insert.getStaticStrides()))
      return {};
    parts.push_back(
        {insert.getSource(), llvm::to_vector(insert.getStaticOffsets())});
    dest = insert.getDest();
  }
  std::reverse(parts.begin(), parts.end());
  auto followEachOther = [&](int64_t dim) {
    for (auto [part, next] : llvm::zip(parts, llvm::drop_begin(parts)))
      if (part.offsets[dim] + part.getSizes()[dim] > next.offsets[dim])
        return false;
    return true;
  };
  if (!dest.getDefiningOp<EmptyOp>() ||
      llvm::none_of(llvm::seq(last.getType().getRank()), followEachOther))
    return {};
  return parts;
}

/// Returns the slice in `block` that is the destination of `value`, through any
/// number of ops in destination-passing style and loops.
static ExtractSliceOp findSlice(Value value, Block *block) {
  while (auto result = dyn_cast<OpResult>(value)) {
    Operation *op = result.getOwner();
    if (op->getBlock() != block)
      break;
    if (auto slice = dyn_cast<ExtractSliceOp>(op))
      return slice;
    OpOperand *use = nullptr;
    if (auto dps = dyn_cast<DestinationStyleOpInterface>(op))
      use = dps.getTiedOpOperand(result);
    else if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
      use = loop.getTiedLoopInit(result);
    if (!use)
      break;
    value = use->get();
  }
  return nullptr;
}

static void putBack(RewriterBase &rewriter, Operation *concat,
                    SmallVector<Part> parts) {
  // Equal types with dynamic sizes may have different sizes.
  if (!hasStaticShape(concat->getResult(0).getType()))
    return;
  Block *block = concat->getBlock();
  for (Part &part : parts) {
    ExtractSliceOp slice = part.slice = findSlice(part.value, block);
    if (!slice || slice.getSource() != parts.front().slice.getSource() ||
        slice.getSourceType() != concat->getResult(0).getType() ||
        slice.getType() != part.value.getType() ||
        slice.getStaticOffsets() != ArrayRef(part.offsets) ||
        slice.getStaticSizes() != part.getSizes() ||
        !hasUnitStrides(slice.getStaticStrides()) ||
        llvm::is_contained(part.getSizes(), 0))
      return;
  }
  if (parts.size() < 2)
    return;

  llvm::stable_sort(parts, [](const Part &a, const Part &b) {
    return a.value.getDefiningOp()->isBeforeInBlock(b.value.getDefiningOp());
  });
  Value whole = parts.front().slice.getSource();
  Operation *lastInsert = nullptr;
  for (Part &part : parts) {
    ExtractSliceOp slice = part.slice;
    // A part that is not updated is in its place already.
    if (part.value == slice)
      continue;
    Operation *update = part.value.getDefiningOp();
    if (lastInsert) {
      rewriter.setInsertionPointAfter(lastInsert);
      auto again = cast<ExtractSliceOp>(rewriter.clone(*slice));
      again.getSourceMutable().assign(whole);
      rewriter.replaceUsesWithIf(slice, again, [&](OpOperand &use) {
        Operation *user = block->findAncestorOpInBlock(*use.getOwner());
        return user && again->isBeforeInBlock(user);
      });
    }
    rewriter.setInsertionPointAfter(
        lastInsert && update->isBeforeInBlock(lastInsert) ? lastInsert
                                                          : update);
    whole = InsertSliceOp::create(
        rewriter, concat->getLoc(), part.value, whole, slice.getMixedOffsets(),
        slice.getMixedSizes(), slice.getMixedStrides());
    lastInsert = whole.getDefiningOp();
  }

  rewriter.replaceAllUsesWith(concat->getResult(0), whole);
  while (isa_and_present<InsertSliceOp, ConcatOp>(concat)) {
    auto insert = dyn_cast<InsertSliceOp>(concat);
    Operation *previous = insert ? insert.getDest().getDefiningOp() : nullptr;
    rewriter.eraseOp(std::exchange(concat, previous));
  }
  for (Part &part : parts)
    if (part.slice->use_empty())
      rewriter.eraseOp(part.slice);
}

namespace {
struct ConcatInPlacePass
    : tensor::impl::TensorConcatInPlaceBase<ConcatInPlacePass> {
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](Operation *op) {
      if (!isa<ConcatOp, InsertSliceOp>(op) ||
          mayBeGraphRegion(*op->getParentRegion()))
        return;
      auto concat = dyn_cast<ConcatOp>(op);
      putBack(rewriter, op,
              concat ? getParts(concat) : getParts(cast<InsertSliceOp>(op)));
    });
  }
};
} // namespace
