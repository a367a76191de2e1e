//===- ExecuteRegionOp.cpp - Effects and rewrites of execute_region -------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using namespace mlir::scf;

/// The most ops that are looked at to list the effects of a region. A rewrite
/// driver asks for those again after each change inside it.
static constexpr int kMaxInspectedOps = 64;

static SmallVector<YieldOp> getYields(ExecuteRegionOp op) {
  SmallVector<YieldOp> yields;
  for (Block &block : op.getRegion())
    if (auto yield = dyn_cast<YieldOp>(block.back()))
      yields.push_back(yield);
  return yields;
}

/// Returns true if `block` leaves its region other than by `scf.yield`.
static bool isForeignExit(Block &block) {
  return block.hasNoSuccessors() &&
         (block.empty() || !isa<YieldOp>(block.back()));
}

/// Returns true if the region has a terminator such as `llvm.return`, whose
/// operands the verifier matches against the results of whatever op holds it.
static bool hasForeignReturn(ExecuteRegionOp op) {
  return llvm::any_of(op.getRegion(), [](Block &block) {
    return isForeignExit(block) &&
           isa<RegionBranchTerminatorOpInterface>(block.back());
  });
}

static bool isDefinedInside(ExecuteRegionOp op, Value value) {
  return op.getRegion().isAncestor(value.getParentRegion());
}

//===----------------------------------------------------------------------===//
// Interfaces
//===----------------------------------------------------------------------===//

/// Returns true if every path through `region` is finite and ends in a yield.
static bool alwaysYields(Region &region) {
  if (region.hasOneBlock())
    return !isForeignExit(region.front());
  if (region.empty() || llvm::any_of(region, isForeignExit))
    return false;
  for (auto it = llvm::scc_begin(&region.front()); !it.isAtEnd(); ++it)
    if (it.hasCycle())
      return false;
  return true;
}

// With `RecursiveMemoryEffects`, a region that loops forever, or that leaves by
// a pure terminator such as `llvm.return`, would count as dead.
void ExecuteRegionOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  int numOps = 0;
  SmallVector<Region *, 4> regions;
  auto addEffects = [&](Operation *op) {
    if (++numOps > kMaxInspectedOps)
      return WalkResult::interrupt();
    if (isa<ExecuteRegionOp>(op)) {
      regions.push_back(&op->getRegion(0));
      return WalkResult::advance();
    }
    bool isRecursive = op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
    auto iface = dyn_cast<MemoryEffectOpInterface>(op);
    if (!iface)
      return WalkResult(success(isRecursive));

    SmallVector<MemoryEffects::EffectInstance> own;
    iface.getEffects(own);
    for (const MemoryEffects::EffectInstance &effect : own) {
      // A value of the body means nothing outside, and may alias one that does.
      if (effect.getValue() && isDefinedInside(*this, effect.getValue()))
        effects.emplace_back(effect.getEffect(), effect.getResource());
      else
        effects.push_back(effect);
    }
    return isRecursive ? WalkResult::advance() : WalkResult::skip();
  };
  if (llvm::hasNItemsOrLess(getRegion().getOps(), kMaxInspectedOps) &&
      !getOperation()->walk<WalkOrder::PreOrder>(addEffects).wasInterrupted() &&
      llvm::all_of(llvm::make_pointee_range(regions), alwaysYields))
    return;
  effects.emplace_back(MemoryEffects::Allocate::get());
  effects.emplace_back(MemoryEffects::Free::get());
  effects.emplace_back(MemoryEffects::Read::get());
  effects.emplace_back(MemoryEffects::Write::get());
}

void ExecuteRegionOp::getRegionInvocationBounds(
    ArrayRef<Attribute> operands, SmallVectorImpl<InvocationBounds> &bounds) {
  bounds.emplace_back(/*lb=*/1, /*ub=*/1);
}

//===----------------------------------------------------------------------===//
// Inlining
//===----------------------------------------------------------------------===//

/// Returns true if the body uses a result of `op`, as it may in a graph region
/// or an unreachable block.
static bool usesOwnResult(ExecuteRegionOp op) {
  return llvm::any_of(op->getUsers(),
                      [&](Operation *user) { return op->isAncestor(user); });
}

static bool isStraightLine(ExecuteRegionOp op) {
  return op.getRegion().hasOneBlock() &&
         isa<YieldOp>(op.getRegion().front().back());
}

static bool mayBeUnordered(Region &region) {
  return region.hasOneBlock() && mayBeGraphRegion(region);
}

/// Returns true if running the ops of `block` in another order could be seen:
/// one has an effect, and another has an effect too or may trap.
static bool needsOrder(Block &block) {
  return llvm::count_if(block, [](Operation &op) { return !isPure(&op); }) >
             1 &&
         llvm::any_of(block,
                      [](Operation &op) { return !isMemoryEffectFree(&op); });
}

/// Returns true if `op` must and can be replaced by blocks and branches.
static bool canInlineAsBranches(ExecuteRegionOp op) {
  Operation *parent = op->getParentOp();
  if (!isa<ExecuteRegionOp, FunctionOpInterface>(parent) || op.getNoInline() ||
      isStraightLine(op) || usesOwnResult(op))
    return false;
  if (isa<ExecuteRegionOp>(parent))
    return !hasForeignReturn(op);
  return !parent->hasTrait<OpTrait::SingleBlock>() &&
         !mayBeUnordered(*op->getParentRegion());
}

static void inlineAsBranches(RewriterBase &rewriter, ExecuteRegionOp op) {
  Block *before = op->getBlock();
  Block *after = rewriter.splitBlock(before, op->getIterator());
  for (Value result : op.getResults())
    after->addArgument(result.getType(), result.getLoc());

  for (YieldOp yield : getYields(op)) {
    rewriter.setInsertionPoint(yield);
    rewriter.replaceOpWithNewOp<cf::BranchOp>(yield, after, yield.getResults());
  }
  rewriter.setInsertionPointToEnd(before);
  cf::BranchOp::create(rewriter, op.getLoc(), &op.getRegion().front());
  rewriter.inlineRegionBefore(op.getRegion(), after);
  rewriter.replaceOp(op, after->getArguments());
}

namespace {
/// Replaces
///
///   %r = scf.execute_region -> i32 {
///     %x = func.call @f() : () -> i32
///     scf.yield %x : i32
///   }
///
/// with `%r = func.call @f() : () -> i32`.
struct InlineStraightLineRegion : public OpRewritePattern<ExecuteRegionOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(ExecuteRegionOp op,
                                PatternRewriter &rewriter) const override {
    if (op.getNoInline() || !isStraightLine(op))
      return failure();
    if (usesOwnResult(op))
      return rewriter.notifyMatchFailure(op, "the body uses the op's result");
    Block &body = op.getRegion().front();
    if (mayBeUnordered(*op->getParentRegion()) && needsOrder(body))
      return rewriter.notifyMatchFailure(op, "the parent keeps no order");

    Operation *yield = body.getTerminator();
    rewriter.inlineBlockBefore(&body, op);
    rewriter.replaceOp(op, yield->getOperands());
    rewriter.eraseOp(yield);
    return success();
  }
};

/// Replaces
///
///   %r = scf.execute_region -> i32 {
///     cf.cond_br %c, ^done, ^trap
///   ^done:
///     scf.yield %x : i32
///   ^trap:
///     llvm.unreachable
///   }
///
/// with
///
///     cf.br ^entry
///   ^entry:
///     cf.cond_br %c, ^done, ^trap
///   ^done:
///     cf.br ^after(%x : i32)
///   ^trap:
///     llvm.unreachable
///   ^after(%r: i32):
struct InlineBranchingRegions : public OpRewritePattern<ExecuteRegionOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(ExecuteRegionOp op,
                                PatternRewriter &rewriter) const override {
    if (!canInlineAsBranches(op))
      return failure();

    // Splitting a block moves all the ops after the split. To move each only
    // once, inline the later regions of the block too, starting from the last.
    SmallVector<ExecuteRegionOp> regions = {op};
    for (Operation *next = op->getNextNode(); next;
         next = next->getNextNode()) {
      auto later = dyn_cast<ExecuteRegionOp>(next);
      if (later && canInlineAsBranches(later))
        regions.push_back(later);
    }
    for (ExecuteRegionOp region : llvm::reverse(regions)) {
      if (isOpTriviallyDead(region))
        rewriter.eraseOp(region);
      else
        inlineAsBranches(rewriter, region);
    }
    return success();
  }
};
} // namespace

//===----------------------------------------------------------------------===//
// Simplifying results
//===----------------------------------------------------------------------===//

static bool isSameConstant(Value lhs, Value rhs) {
  Attribute left, right;
  return matchPattern(lhs, m_Constant(&left)) &&
         matchPattern(rhs, m_Constant(&right)) && left == right &&
         lhs.getDefiningOp()->getName() == rhs.getDefiningOp()->getName();
}

namespace {
/// Replaces the uses of a result for which every yield gives the same constant,
/// or the same value from outside the region.
struct ForwardInvariantResults : public OpRewritePattern<ExecuteRegionOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(ExecuteRegionOp op,
                                PatternRewriter &rewriter) const override {
    // The driver comes back after each change inside, so give up early where
    // the last block already shows that there is nothing to forward.
    auto lastYield = dyn_cast<YieldOp>(op.getRegion().back().back());
    auto mayBeInvariant = [&](OpResult result) {
      if (result.use_empty() || !lastYield)
        return !result.use_empty();
      Value value = lastYield.getOperand(result.getResultNumber());
      return !isDefinedInside(op, value) || matchPattern(value, m_Constant());
    };
    if (llvm::none_of(op->getResults(), mayBeInvariant))
      return failure();

    // Unreachable blocks do not count, and may use values that are not in
    // scope.
    SmallVector<YieldOp> yields;
    for (Block *block : llvm::depth_first(&op.getRegion().front()))
      if (auto yield = dyn_cast<YieldOp>(block->back()))
        yields.push_back(yield);
    if (yields.empty())
      return failure();

    bool changed = false;
    for (OpResult result : op->getResults()) {
      unsigned number = result.getResultNumber();
      Value value = yields.front().getOperand(number);
      auto agrees = [&](YieldOp yield) {
        Value other = yield.getOperand(number);
        return other == value || isSameConstant(other, value);
      };
      if (result.use_empty() || !llvm::all_of(yields, agrees) ||
          value.getDefiningOp() == op)
        continue;
      if (matchPattern(value, m_Constant())) {
        value = rewriter.clone(*value.getDefiningOp())->getResult(0);
      } else if (isDefinedInside(op, value)) {
        continue;
      }
      rewriter.replaceAllUsesWith(result, value);
      changed = true;
    }
    return success(changed);
  }
};

/// Rebuilds the op without its unused results.
struct DropUnusedResults : public OpRewritePattern<ExecuteRegionOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(ExecuteRegionOp op,
                                PatternRewriter &rewriter) const override {
    BitVector unused(op.getNumResults());
    SmallVector<Value> kept;
    for (OpResult result : op->getResults()) {
      if (result.use_empty())
        unused.set(result.getResultNumber());
      else
        kept.push_back(result);
    }
    if (unused.none())
      return failure();
    if (hasForeignReturn(op))
      return rewriter.notifyMatchFailure(op, "a return fixes the result types");

    for (YieldOp yield : getYields(op))
      rewriter.modifyOpInPlace(yield, [&] { yield->eraseOperands(unused); });
    auto newOp = ExecuteRegionOp::create(rewriter, op.getLoc(),
                                         TypeRange(ValueRange(kept)),
                                         ValueRange(), op->getAttrs());
    rewriter.inlineRegionBefore(op.getRegion(), newOp.getRegion(),
                                newOp.getRegion().end());
    SmallVector<Value> replacements(op.getNumResults());
    for (auto [from, to] : llvm::zip_equal(kept, newOp.getResults()))
      replacements[cast<OpResult>(from).getResultNumber()] = to;
    rewriter.replaceOp(op, replacements);
    return success();
  }
};
} // namespace

void ExecuteRegionOp::getCanonicalizationPatterns(RewritePatternSet &results,
                                                  MLIRContext *context) {
  // An op that can be inlined is not worth rebuilding first.
  results.add<InlineStraightLineRegion, InlineBranchingRegions>(context,
                                                                /*benefit=*/2);
  results.add<ForwardInvariantResults, DropUnusedResults>(context);
}
