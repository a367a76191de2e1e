//===- Timeline.cpp - The order in which ops run --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Timeline.h"

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;
using namespace mlir::ml_program;

Timeline::Timeline(Operation *root,
                   const bufferization::BufferizationOptions &options)
    : options(options) {
  unsigned time = 0;
  root->walk([&](Operation *op, const WalkStage &stage) {
    Span &span = spans[op];
    if (stage.isBeforeAllRegions())
      span.begin = time++;
    span.end = time;
  });
}

bool Timeline::onlyBranchesForward(Region *region) const {
  auto [it, isNew] = branchesForward.try_emplace(region, true);
  if (isNew)
    for (Block &block : *region)
      for (Block *next : block.getSuccessors())
        it->second &= getTime(&next->front()) > getTime(&block.back());
  return it->second;
}

Operation *Timeline::widen(Operation *op, Operation *other) const {
  Operation *widest = op;
  for (Region *region = op->getParentRegion();
       !region->findAncestorOpInRegion(*other);
       region = region->getParentRegion()) {
    auto parent = options.dynCastBufferizableOp(region->getParentOp());
    if (!parent || !onlyBranchesForward(region) ||
        parent.isRepetitiveRegion(region->getRegionNumber()))
      widest = region->getParentOp();
  }
  return widest;
}

Timeline::Span Timeline::getSpan(Operation *first, Operation *last) const {
  Region *common = first->getParentRegion();
  while (!common->findAncestorOpInRegion(*last))
    common = common->getParentRegion();
  bool inOneBlock = common->findAncestorOpInRegion(*first)->getBlock() ==
                    common->findAncestorOpInRegion(*last)->getBlock();
  if (getTime(last) < getTime(first) ||
      !(inOneBlock || onlyBranchesForward(common)))
    return getSpan(common->getParentOp());
  return getSpan(widen(first, last)).join(getSpan(widen(last, first)));
}

bool Timeline::mayRunBetween(Operation *first, Operation *middle,
                             Operation *last) const {
  Region *region = first->getParentRegion();
  Operation *outerMiddle = region->findAncestorOpInRegion(*middle);
  Operation *outerLast = region->findAncestorOpInRegion(*last);
  if (!outerMiddle || !outerLast)
    return true;

  // Running `first` again starts another path.
  Block *start = first->getBlock(), *from = outerMiddle->getBlock();
  Block *to = outerLast->getBlock();
  if (from == start && outerMiddle->isBeforeInBlock(first))
    return false;
  if (from != to || outerLast->isBeforeInBlock(outerMiddle))
    return to != start && from->isReachable(to, {start});
  if (to != start && from->isReachable(to, {start}))
    return true;
  return widen(last, first) != last ||
         !insideMutuallyExclusiveRegions(middle, last);
}
