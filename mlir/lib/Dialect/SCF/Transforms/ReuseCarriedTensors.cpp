//===- ReuseCarriedTensors.cpp - Compute into iter_args -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/Transforms/Passes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

namespace mlir {
#define GEN_PASS_DEF_SCFREUSECARRIEDTENSORS
#include "mlir/Dialect/SCF/Transforms/Passes.h.inc"
} // namespace mlir

using namespace mlir;

/// Returns the use of a `tensor.empty` in `body` that is the destination of
/// `value`, through any number of ops in destination-passing style and loops.
static OpOperand *findEmptyDestination(Value value, Block *body) {
  OpOperand *use = nullptr;
  while (auto result = dyn_cast<OpResult>(value)) {
    Operation *op = result.getOwner();
    if (isa<tensor::EmptyOp>(op))
      return use;
    if (op->getBlock() != body)
      return nullptr;
    if (auto loop = dyn_cast<scf::ForOp>(op))
      use = loop.getTiedLoopInit(result);
    else if (auto dps = dyn_cast<DestinationStyleOpInterface>(op))
      use = dps.getTiedOpOperand(result);
    else
      return nullptr;
    value = use->get();
  }
  return nullptr;
}

/// Returns true if a write to `argument` by `writer`, an op of its block, would
/// force a copy, because the old value is still needed.
static bool isStillNeeded(BlockArgument argument, Operation *writer) {
  SmallVector<Value> views = {argument};
  while (!views.empty()) {
    Value view = views.pop_back_val();
    for (Operation *user : view.getUsers()) {
      Operation *place = argument.getOwner()->findAncestorOpInBlock(*user);
      if (writer->isBeforeInBlock(place) ||
          (place == writer && view != argument))
        return true;
      if (isa<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
              tensor::ExtractSliceOp, tensor::ReshapeOp>(user))
        views.push_back(user->getResult(0));
    }
  }
  return false;
}

/// Makes each value that `body` yields use the argument in its place, of
/// `carried`, as its destination.
///
///   %next = linalg.add ins(%x, %y) outs(%empty)  ->  ... outs(%x)
///   scf.yield %next
static void reuse(Block *body, Block::BlockArgListType carried) {
  for (auto [argument, next] :
       llvm::zip(carried, body->getTerminator()->getOperands())) {
    // A dynamic size may change from one iteration to the next.
    auto type = dyn_cast<RankedTensorType>(argument.getType());
    if (!type || !type.hasStaticShape())
      continue;
    OpOperand *use = findEmptyDestination(next, body);
    if (use && use->get().getType() == type &&
        !isStillNeeded(argument, use->getOwner()))
      use->set(argument);
  }
}

namespace {
struct ReuseCarriedTensorsPass
    : impl::SCFReuseCarriedTensorsBase<ReuseCarriedTensorsPass> {
  void runOnOperation() override {
    getOperation()->walk([](Operation *op) {
      if (auto loop = dyn_cast<scf::ForOp>(op))
        reuse(loop.getBody(), loop.getRegionIterArgs());
      else if (auto loop = dyn_cast<scf::WhileOp>(op))
        reuse(loop.getAfterBody(), loop.getAfterArguments());
    });
  }
};
} // namespace
