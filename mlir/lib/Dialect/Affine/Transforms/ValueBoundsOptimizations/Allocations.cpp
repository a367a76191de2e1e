//===- Allocations.cpp - Allocate a constant bound ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   %tile = memref.alloc(%size) : memref<1x?xf32>
//
// becomes, if `%size` is at most 64,
//
//   %all = memref.alloc() : memref<64xf32>
//   %tile = memref.reinterpret_cast %all to offset: [0], sizes: [1, %size],
//       strides: [%size, 1] : memref<64xf32> to memref<1x?xf32>
//
// The new allocation has no operand, so it can leave loops or go on the stack.
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::bounds_opt;

/// Returns true if `buffer` and its views are only read and written. Hoisting
/// and promotion would break a buffer that something frees or keeps.
static bool isOnlyAccessed(Value buffer) {
  auto isBuffer = [](Type type) { return isa<BaseMemRefType>(type); };
  SmallVector<Value> worklist = {buffer};
  while (!worklist.empty()) {
    Value view = worklist.pop_back_val();
    for (Operation *user : view.getUsers()) {
      // The size of an allocation can be an affine symbol, unlike that of a
      // cast.
      if (isa<memref::DimOp>(user) &&
          Optimizer::mayFeedAffineOp(user->getResult(0)))
        return false;
      if (isa<memref::DimOp, memref::RankOp>(user))
        continue;
      auto viewOp = dyn_cast<ViewLikeOpInterface>(user);
      if (viewOp && viewOp.getViewSource() == view &&
          isMemoryEffectFree(user) && user->getNumResults() == 1) {
        worklist.push_back(user->getResult(0));
        continue;
      }
      SmallVector<MemoryEffects::EffectInstance> effects;
      if (auto effectsOp = dyn_cast<MemoryEffectOpInterface>(user))
        effectsOp.getEffectsOnValue(view, effects);
      auto isAccess = [](const MemoryEffects::EffectInstance &effect) {
        return isa<MemoryEffects::Read, MemoryEffects::Write>(
            effect.getEffect());
      };
      // `bufferization.to_tensor` reads, and gives the buffer another name.
      auto mayAlias = [&](Type type) {
        return isBuffer(type) || isa<TensorType>(type);
      };
      if (effects.empty() || !llvm::all_of(effects, isAccess) ||
          llvm::any_of(user->getResultTypes(), mayAlias))
        return false;
    }
  }
  return true;
}

/// Returns the most elements that `op` allocates, if they are within the limit.
static std::optional<int64_t> findCapacity(memref::AllocOp op,
                                           Optimizer &optimizer) {
  Type element = op.getType().getElementType();
  auto vectorType = dyn_cast<VectorType>(element);
  if (vectorType ? vectorType.isScalable()
                 : !element.isIntOrIndexOrFloat() && !isa<ComplexType>(element))
    return std::nullopt;
  int64_t bytes = DataLayout::closest(op).getTypeSize(element).getFixedValue();
  int64_t limit = optimizer.maxAllocSizeInBytes / std::max<int64_t>(bytes, 1);
  int64_t capacity = 1;
  for (OpFoldResult size : op.getMixedSizes()) {
    auto fits = [&](Bounds range) {
      return range.max && *range.max <= limit / capacity;
    };
    Bounds range = optimizer.getPlace().computeRange(size, fits);
    if (!fits(range))
      return std::nullopt;
    capacity *= std::max<int64_t>(*range.max, 1);
    if (capacity > limit)
      return std::nullopt;
  }
  return capacity;
}

static void replaceWithView(RewriterBase &rewriter, memref::AllocOp op,
                            int64_t capacity) {
  rewriter.setInsertionPoint(op);
  Location loc = op.getLoc();
  MemRefType type = op.getType();
  auto flatType =
      MemRefType::get({capacity}, type.getElementType(),
                      MemRefLayoutAttrInterface(), type.getMemorySpace());
  auto storage =
      memref::AllocOp::create(rewriter, loc, flatType, op.getAlignmentAttr());
  storage->setDiscardableAttrs(op->getDiscardableAttrDictionary());

  // A stride is an attribute just where the type has it static.
  SmallVector<OpFoldResult> sizes = op.getMixedSizes(), strides(sizes.size());
  SmallVector<int64_t> staticStrides = type.getStridesAndOffset().first;
  for (int64_t dim : llvm::reverse(llvm::seq(type.getRank()))) {
    if (!ShapedType::isDynamic(staticStrides[dim])) {
      strides[dim] = rewriter.getIndexAttr(staticStrides[dim]);
      continue;
    }
    Value size = getValueOrCreateConstantIndexOp(rewriter, loc, sizes[dim + 1]);
    Value stride =
        getValueOrCreateConstantIndexOp(rewriter, loc, strides[dim + 1]);
    strides[dim] = rewriter.createOrFold<arith::MulIOp>(loc, size, stride);
  }
  rewriter.replaceOpWithNewOp<memref::ReinterpretCastOp>(
      op, type, storage.getResult(), OpFoldResult(rewriter.getIndexAttr(0)),
      sizes, strides);
}

bool bounds_opt::boundAllocation(Operation *op, Optimizer &optimizer) {
  auto allocOp = dyn_cast<memref::AllocOp>(op);
  // With constant sizes, the canonicalizer makes the type static.
  auto isConstant = [](Value size) {
    return getConstantIntValue(size).has_value();
  };
  if (!allocOp || llvm::all_of(allocOp.getDynamicSizes(), isConstant) ||
      !allocOp.getType().getLayout().isIdentity() ||
      llvm::is_contained(allocOp.getType().getShape(), 0) ||
      !isOnlyAccessed(allocOp.getResult()))
    return false;
  std::optional<int64_t> capacity = findCapacity(allocOp, optimizer);
  if (!capacity)
    return false;
  optimizer.report(op,
                   "the buffer has at most " + Twine(*capacity) + " elements");
  optimizer.defer([allocOp, capacity](RewriterBase &rewriter) {
    replaceWithView(rewriter, allocOp, *capacity);
  });
  return true;
}
