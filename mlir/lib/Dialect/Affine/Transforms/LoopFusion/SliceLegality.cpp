//===- SliceLegality.cpp - Whether a slice may run ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SliceLegality.h"

#include "mlir/Dialect/Affine/Analysis/AffineAnalysis.h"
#include "mlir/Dialect/Affine/Analysis/LoopAnalysis.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OwningOpRef.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::fusion;

/// A loop bound in canonical form, so that equal bounds compare equal.
using Bound = std::pair<AffineMap, SmallVector<Value>>;

static Bound getBound(AffineMap map, ValueRange operands) {
  Bound bound(map, llvm::to_vector(operands));
  canonicalizeMapAndOperands(&bound.first, &bound.second);
  return bound;
}

static Bound getLower(AffineForOp loop) {
  return getBound(loop.getLowerBoundMap(), loop.getLowerBoundOperands());
}

static Bound getUpper(AffineForOp loop) {
  return getBound(loop.getUpperBoundMap(), loop.getUpperBoundOperands());
}

bool fusion::keepsIterations(const ComputationSliceState &slice,
                             AffineForOp src, AffineForOp dst) {
  // The loops of `dst` around the slice, innermost first.
  SmallVector<AffineForOp> dstLoops;
  for (Operation *op = &*slice.insertPoint; op != dst; op = op->getParentOp()) {
    auto loop = dyn_cast_or_null<AffineForOp>(op->getParentOp());
    if (!loop)
      return false;
    dstLoops.push_back(loop);
  }

  AffineForOp outer;
  for (auto [i, iv] : llvm::enumerate(slice.ivs)) {
    AffineForOp loop = getForInductionVarOwner(iv);
    if (!loop || loop.getNumResults() != 0)
      return false;
    if (!src->isAncestor(loop))
      continue;
    Bound lower = slice.lbs[i] ? getBound(slice.lbs[i], slice.lbOperands[i])
                               : getLower(loop);
    Bound upper = slice.ubs[i] ? getBound(slice.ubs[i], slice.ubOperands[i])
                               : getUpper(loop);
    // A loop below those of `dst` has to run in full.
    if (dstLoops.empty()) {
      if (lower != getLower(loop) || upper != getUpper(loop))
        return false;
      continue;
    }
    // The others are perfectly nested, and each follows an equal loop of `dst`.
    if (outer &&
        (loop->getParentOp() != outer ||
         !llvm::hasSingleElement(outer.getBody()->without_terminator())))
      return false;
    outer = loop;
    AffineForOp dstLoop = dstLoops.pop_back_val();
    Value dstIv = dstLoop.getInductionVar();
    AffineExpr d0 = getAffineDimExpr(0, src.getContext());
    if (getLower(loop) != getLower(dstLoop) ||
        getUpper(loop) != getUpper(dstLoop) ||
        loop.getStepAsInt() != dstLoop.getStepAsInt() ||
        lower != getBound(AffineMap::get(1, 0, d0), dstIv) ||
        upper != getBound(AffineMap::get(1, 0, d0 + 1), dstIv))
      return false;
  }
  return dstLoops.empty();
}

/// Puts a copy of `slice` of `src` in its place until the result is destroyed,
/// as dependence analysis works on ops.
static OwningOpRef<Operation *> insertSlice(const ComputationSliceState &slice,
                                            Operation *src,
                                            IRMapping &mapping) {
  OpBuilder b(slice.insertPoint->getBlock(), slice.insertPoint);
  OwningOpRef<Operation *> nest = b.clone(*src, mapping);
  for (auto [i, iv] : llvm::enumerate(slice.ivs)) {
    if (!mapping.contains(iv))
      continue;
    AffineForOp loop = getForInductionVarOwner(mapping.lookup(iv));
    if (AffineMap map = slice.lbs[i]) {
      SmallVector<Value, 4> operands = slice.lbOperands[i];
      canonicalizeMapAndOperands(&map, &operands);
      loop.setLowerBound(operands, map);
    }
    if (AffineMap map = slice.ubs[i]) {
      SmallVector<Value, 4> operands = slice.ubOperands[i];
      canonicalizeMapAndOperands(&map, &operands);
      loop.setUpperBound(operands, map);
    }
    // The analysis is more exact with a division in an index than in a bound.
    if (loop.getLowerBoundMap().getNumResults() == 1 &&
        getConstantTripCount(loop) == 1) {
      b.setInsertionPointToStart(loop.getBody());
      loop.getInductionVar().replaceAllUsesWith(
          AffineApplyOp::create(b, loop.getLoc(), loop.getLowerBoundMap(),
                                loop.getLowerBoundOperands()));
      loop.setConstantLowerBound(0);
      loop.setConstantUpperBound(1);
    }
  }
  return nest;
}

/// Returns true if `second` may access an element after `first`, at a loop
/// depth above `outerDepth` and up to `maxDepth`.
static bool mayDepend(Operation *first, Operation *second, unsigned outerDepth,
                      unsigned maxDepth) {
  MemRefAccess before(first), after(second);
  for (unsigned d = outerDepth + 1; d <= maxDepth; ++d)
    if (!noDependence(checkMemrefAccessDependence(before, after, d)))
      return true;
  return false;
}

bool fusion::mayFollowWrite(const ComputationSliceState &slice,
                            const MemRefDependenceGraph::Node &src,
                            const MemRefDependenceGraph::Node &dst) {
  SmallVector<std::pair<Operation *, Operation *>> pairs;
  for (Operation *write : dst.stores) {
    Value memref = MemRefAccess(write).memref;
    for (Operation *op : llvm::concat<Operation *const>(src.loads, src.stores))
      if (MemRefAccess(op).memref == memref)
        pairs.emplace_back(write, op);
  }
  if (pairs.empty())
    return false;

  IRMapping mapping;
  OwningOpRef<Operation *> nest = insertSlice(slice, src.op, mapping);
  unsigned outerDepth = getNumCommonSurroundingLoops(*src.op, *dst.op);
  return llvm::any_of(pairs, [&](std::pair<Operation *, Operation *> pair) {
    Operation *copy = mapping.lookup(pair.second);
    return mayDepend(pair.first, copy, outerDepth,
                     getNumCommonSurroundingLoops(*pair.first, *copy) + 1);
  });
}

/// Returns the stores of `node` that may overwrite one of its own inputs: an
/// element that it has read without having stored it first.
static SmallVector<Operation *>
getUpdatesInPlace(const MemRefDependenceGraph::Node &node) {
  SmallVector<Operation *> inputs =
      llvm::filter_to_vector(node.loads, [&](Operation *load) {
        return llvm::none_of(node.stores, [&](Operation *store) {
          Operation *user = store->getBlock()->findAncestorOpInBlock(*load);
          return user && store->isBeforeInBlock(user) &&
                 MemRefAccess(store) == MemRefAccess(load);
        });
      });
  unsigned outerDepth = getNestingDepth(node.op);
  return llvm::filter_to_vector(node.stores, [&](Operation *store) {
    return llvm::any_of(inputs, [&](Operation *load) {
      return mayDepend(load, store, outerDepth,
                       getNumCommonSurroundingLoops(*load, *store) + 1);
    });
  });
}

bool fusion::mayRepeatUpdate(const ComputationSliceState &slice,
                             const MemRefDependenceGraph::Node &src,
                             AffineForOp dst, bool removesSrc) {
  SmallVector<Operation *> updates = getUpdatesInPlace(src);
  if (updates.empty())
    return false;
  if (!removesSrc)
    return true;
  if (keepsIterations(slice, cast<AffineForOp>(src.op), dst))
    return false;

  IRMapping mapping;
  OwningOpRef<Operation *> nest = insertSlice(slice, src.op, mapping);
  return llvm::any_of(updates, [&](Operation *store) {
    Operation *copy = mapping.lookup(store);
    return mayDepend(copy, copy, getNestingDepth(dst), getNestingDepth(*nest));
  });
}

/// Returns true if `second` may access an element after `first` has, in another
/// iteration of a loop for which `isCut` holds.
static bool mayDependAlong(Operation *first, Operation *second,
                           function_ref<bool(Operation *)> isCut,
                           unsigned outerDepth) {
  auto isSeparated = [&](const DependenceComponent &distance) {
    return (distance.lb != 0 || distance.ub != 0) && isCut(distance.op);
  };
  MemRefAccess before(first), after(second);
  unsigned maxDepth = getNumCommonSurroundingLoops(*first, *second);
  for (unsigned d = outerDepth + 1; d <= maxDepth; ++d) {
    SmallVector<DependenceComponent, 2> distances;
    DependenceResult result = checkMemrefAccessDependence(
        before, after, d, /*dependenceConstraints=*/nullptr, &distances);
    if (hasDependence(result) ? llvm::any_of(distances, isSeparated)
                              : !noDependence(result))
      return true;
  }
  return false;
}

bool fusion::mayReverseDependence(const ComputationSliceState &slice,
                                  const MemRefDependenceGraph::Node &src,
                                  AffineForOp dst) {
  if (keepsIterations(slice, cast<AffineForOp>(src.op), dst))
    return false;

  SmallVector<std::pair<Operation *, Operation *>> pairs;
  unsigned outerDepth = getNestingDepth(src.op);
  auto followsDst = [&](Operation *loop) {
    return llvm::any_of(llvm::zip(slice.ivs, slice.lbs), [&](auto bound) {
      auto [iv, lb] = bound;
      return lb && !lb.isConstant() && getForInductionVarOwner(iv) == loop;
    });
  };
  auto addIfDependent = [&](Operation *first, Operation *second) {
    if (mayDependAlong(first, second, followsDst, outerDepth))
      pairs.emplace_back(first, second);
  };
  for (Operation *store : src.stores) {
    for (Operation *other : src.stores)
      addIfDependent(store, other);
    for (Operation *load : src.loads) {
      addIfDependent(store, load);
      addIfDependent(load, store);
    }
  }
  if (pairs.empty())
    return false;

  IRMapping mapping;
  OwningOpRef<Operation *> nest = insertSlice(slice, src.op, mapping);
  return llvm::any_of(pairs, [&](std::pair<Operation *, Operation *> pair) {
    return mayDepend(mapping.lookup(pair.second), mapping.lookup(pair.first),
                     getNestingDepth(dst), getNestingDepth(*nest));
  });
}

DenseSet<Value>
fusion::getMemrefsCarriedAcrossSlices(const ComputationSliceState &slice,
                                      const MemRefDependenceGraph::Node &src) {
  SmallPtrSet<Operation *, 4> cutLoops;
  for (auto [i, iv] : llvm::enumerate(slice.ivs)) {
    AffineForOp loop = getForInductionVarOwner(iv);
    if (!loop)
      continue;
    if ((slice.lbs[i] &&
         getBound(slice.lbs[i], slice.lbOperands[i]) != getLower(loop)) ||
        (slice.ubs[i] &&
         getBound(slice.ubs[i], slice.ubOperands[i]) != getUpper(loop)))
      cutLoops.insert(loop);
  }
  auto isCut = [&](Operation *loop) { return cutLoops.contains(loop); };

  DenseSet<Value> memrefs;
  unsigned outerDepth = getNestingDepth(src.op);
  for (Operation *store : src.stores) {
    if (llvm::any_of(src.loads, [&](Operation *load) {
          return mayDependAlong(store, load, isCut, outerDepth);
        }))
      memrefs.insert(MemRefAccess(store).memref);
  }
  return memrefs;
}

static SmallVector<Operation *> getAffineAccesses(Operation *root) {
  SmallVector<Operation *> accesses;
  root->walk([&](Operation *op) {
    if (isa<AffineReadOpInterface, AffineWriteOpInterface>(op))
      accesses.push_back(op);
  });
  return accesses;
}

bool fusion::haveAffineDependence(Operation *a, Operation *b) {
  if (b->isBeforeInBlock(a))
    std::swap(a, b);
  unsigned depth = getNumCommonSurroundingLoops(*a, *b);
  SmallVector<Operation *> laterAccesses = getAffineAccesses(b);
  for (Operation *earlier : getAffineAccesses(a))
    for (Operation *later : laterAccesses)
      if (mayDepend(earlier, later, depth, depth + 1))
        return true;
  return false;
}

bool fusion::crossesAffineDependence(Operation *src, Operation *dst,
                                     Operation *insertionPoint) {
  Operation *first = src, *second = dst;
  if (dst->isBeforeInBlock(src))
    std::swap(first, second);
  // The first nest moves down to the insertion point, and the second one up.
  Operation *moving = first;
  for (Operation *op = first->getNextNode(); op != second;
       op = op->getNextNode()) {
    if (op == insertionPoint)
      moving = second;
    if (haveAffineDependence(moving, op))
      return true;
  }
  return false;
}
