//===- Loops.cpp - Remove loops that run never or once --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Within a tile of 1 to 8 elements, `scf.for %j = %c0 to %size step %c8`
// becomes its body, with `%c0` for `%j`.
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::bounds_opt;

namespace {
enum class Trips { Never, Once, Unknown };
} // namespace

static Trips countTrips(const Variable &lb, const Variable &ub,
                        const Variable &step, Optimizer &optimizer) {
  ValueBoundsPlace &place = optimizer.getPlace();
  AffineExpr first, second;
  bindDims(lb.getContext(), first, second);
  SmallVector<Variable, 2> bounds = {ub, lb};
  Variable length(AffineMap::get(2, 0, first - second), bounds);
  auto isEmpty = [](Bounds range) { return range.max && *range.max <= 0; };
  auto runs = [](Bounds range) { return range.min && *range.min > 0; };
  Bounds range = place.computeRange(
      length, [&](Bounds r) { return isEmpty(r) || runs(r); });
  if (isEmpty(range))
    return Trips::Never;
  return runs(range) && place.proves({length, Order::le(), step})
             ? Trips::Once
             : Trips::Unknown;
}

/// Returns true if a value that `loop` carries may have to stay what it is.
static bool carriesAffineOperand(LoopLikeOpInterface loop) {
  return llvm::any_of(loop->getResults(), Optimizer::mayFeedAffineOp) ||
         llvm::any_of(loop.getRegionIterArgs(), Optimizer::mayFeedAffineOp);
}

static bool dropLoop(Operation *loop, ValueRange inits, Optimizer &optimizer) {
  optimizer.report(loop, "the loop never runs");
  loop->replaceAllUsesWith(inits);
  optimizer.defer([loop](RewriterBase &rewriter) { rewriter.eraseOp(loop); });
  return true;
}

/// Puts the body of `loop` in its place, with `start` as the induction
/// variable.
static void inlineLoop(RewriterBase &rewriter, Operation *loop, Value start,
                       ValueRange inits) {
  Block &body = loop->getRegion(0).front();
  Operation *yield = body.getTerminator();
  SmallVector<Value> arguments = {start};
  llvm::append_range(arguments, inits);
  SmallVector<Value> results = yield->getOperands();
  for (Value &result : results)
    if (auto arg = dyn_cast<BlockArgument>(result);
        arg && arg.getOwner() == &body)
      result = arguments[arg.getArgNumber()];
  rewriter.eraseOp(yield);
  rewriter.inlineBlockBefore(&body, loop, arguments);
  rewriter.replaceOp(loop, results);
}

static bool removeFor(scf::ForOp loop, Optimizer &optimizer) {
  if (!value_bounds::getWidth(loop.getStep().getType()))
    return false;
  Trips trips =
      countTrips(Value(loop.getLowerBound()), Value(loop.getUpperBound()),
                 Value(loop.getStep()), optimizer);
  if (trips == Trips::Never)
    return dropLoop(loop, loop.getInitArgs(), optimizer);
  if (trips == Trips::Once && !carriesAffineOperand(loop)) {
    optimizer.report(loop, "the loop runs once");
    optimizer.defer([loop](RewriterBase &rewriter) mutable {
      inlineLoop(rewriter, loop, loop.getLowerBound(), loop.getInitArgs());
    });
  }
  return false;
}

static bool removeFor(AffineForOp loop, Optimizer &optimizer) {
  AffineMap lb = loop.getLowerBoundMap(), ub = loop.getUpperBoundMap();
  if (lb.getNumResults() != 1 || ub.getNumResults() != 1)
    return false;
  OpFoldResult step =
      Builder(loop.getContext()).getIndexAttr(loop.getStepAsInt());
  Trips trips = countTrips(
      Variable(lb, ValueRange(loop.getLowerBoundOperands())),
      Variable(ub, ValueRange(loop.getUpperBoundOperands())), step, optimizer);
  if (trips == Trips::Never)
    return dropLoop(loop, loop.getInits(), optimizer);
  if (trips == Trips::Once && !carriesAffineOperand(loop)) {
    optimizer.report(loop, "the loop runs once");
    optimizer.defer([loop](RewriterBase &rewriter) mutable {
      rewriter.setInsertionPoint(loop);
      Value start = AffineApplyOp::create(rewriter, loop.getLoc(),
                                          loop.getLowerBoundMap(),
                                          loop.getLowerBoundOperands());
      inlineLoop(rewriter, loop, start, loop.getInits());
    });
  }
  return false;
}

/// Drops a parallel loop that has no iteration in some dimension.
static bool removeEmptyNest(LoopLikeOpInterface loop, ValueRange inits,
                            Optimizer &optimizer) {
  SmallVector<OpFoldResult> lbs = *loop.getLoopLowerBounds();
  SmallVector<OpFoldResult> ubs = *loop.getLoopUpperBounds();
  for (auto [lb, ub] : llvm::zip_equal(lbs, ubs)) {
    optimizer.forgetFacts();
    if (optimizer.getPlace().proves({lb, Order::ge(), ub}))
      return dropLoop(loop, inits, optimizer);
  }
  return false;
}

bool bounds_opt::removeLoop(Operation *op, Optimizer &optimizer) {
  if (auto loop = dyn_cast<scf::ForOp>(op))
    return removeFor(loop, optimizer);
  if (auto loop = dyn_cast<AffineForOp>(op))
    return removeFor(loop, optimizer);
  if (auto loop = dyn_cast<scf::ForallOp>(op))
    return removeEmptyNest(loop, loop.getOutputs(), optimizer);
  if (auto loop = dyn_cast<scf::ParallelOp>(op))
    return removeEmptyNest(loop, loop.getInitVals(), optimizer);
  return false;
}
