//===- BufferAccess.cpp - What an access may touch ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BufferAccess.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::fusion;

/// Returns the values that flow into `value` if it is a result or an iter_arg
/// of a `for`, the initial one first, or a result of an `if`.
static SmallVector<Value, 2> getIncomingValues(Value value) {
  auto result = dyn_cast<OpResult>(value);
  Operation *op =
      result ? result.getOwner() : value.getParentBlock()->getParentOp();
  SmallVector<Value, 2> incoming;
  if (!isa<AffineForOp, AffineIfOp, scf::ForOp, scf::IfOp>(op) ||
      !isa<BaseMemRefType>(value.getType()))
    return incoming;
  unsigned index = result ? result.getResultNumber()
                          : cast<BlockArgument>(value).getArgNumber() - 1;
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
    incoming.push_back(loop.getInits()[index]);
  for (Region &region : op->getRegions())
    incoming.push_back(region.front().getTerminator()->getOperand(index));
  return incoming;
}

Buffers::Buffers(Value memref, bool followControlFlow) {
  llvm::SmallSetVector<Value, 4> worklist;
  worklist.insert(memref);
  for (unsigned i = 0; i < worklist.size(); ++i) {
    Value value = worklist[i];
    if (followControlFlow) {
      SmallVector<Value, 2> incoming = getIncomingValues(value);
      worklist.insert_range(incoming);
      if (!incoming.empty())
        continue;
    }
    Operation *def = value.getDefiningOp();
    if (auto getGlobal = dyn_cast_or_null<memref::GetGlobalOp>(def)) {
      globals.push_back(getGlobal.getNameAttr().getAttr());
      continue;
    }
    if (!def) {
      Block *block = value.getParentBlock();
      bool isInput = block->isEntryBlock() &&
                     !isa<RegionBranchOpInterface>(block->getParentOp());
      (isInput ? roots : unknowns).push_back(value);
      continue;
    }
    if (def->getNumRegions() != 0) {
      unknowns.push_back(value);
      continue;
    }
    isEnvironment |= isa<CallOpInterface>(def);
    auto sources =
        llvm::make_filter_range(def->getOperands(), [](Value operand) {
          return isa<BaseMemRefType>(operand.getType());
        });
    if (sources.empty() || hasEffect<MemoryEffects::Allocate>(def, value))
      roots.push_back(value);
    else
      worklist.insert_range(sources);
  }
}

bool Buffers::areAllocatedAfter(Value value) const {
  if (isEnvironment || !globals.empty() || !unknowns.empty())
    return false;
  return llvm::all_of(roots, [&](Value root) {
    Operation *alloc = root.getDefiningOp();
    if (!alloc || !hasEffect<MemoryEffects::Allocate>(alloc, root))
      return false;
    Operation *ancestor = value.getParentBlock()->findAncestorOpInBlock(*alloc);
    Operation *def = value.getDefiningOp();
    return ancestor && (!def || def->isBeforeInBlock(ancestor));
  });
}

bool Buffers::mayOverlap(const Buffers &other) const {
  if (!llvm::all_of(unknowns,
                    [&](Value v) { return other.areAllocatedAfter(v); }) ||
      !llvm::all_of(other.unknowns,
                    [&](Value v) { return areAllocatedAfter(v); }))
    return true;
  if (isEnvironment && (other.isEnvironment || !other.globals.empty()))
    return true;
  if (other.isEnvironment && !globals.empty())
    return true;
  auto intersect = [](const auto &a, const auto &b) {
    return llvm::any_of(a, [&](auto x) { return llvm::is_contained(b, x); });
  };
  return intersect(roots, other.roots) || intersect(globals, other.globals);
}

Access::Access(Operation *root, Value memref, bool isWrite, bool isAffine)
    : memref(memref), isWrite(isWrite), isAffine(isAffine) {
  if (!memref) {
    buffers.isEnvironment = origins.isEnvironment = true;
    return;
  }
  buffers = Buffers(memref, /*followControlFlow=*/false);
  origins = Buffers(memref, /*followControlFlow=*/true);

  auto isOutside = [&](Value value) {
    return !root->isAncestor(value.getParentBlock()->getParentOp());
  };
  // Views can form a cycle in a graph region or an unreachable block.
  SmallPtrSet<Value, 4> seen;
  Value value = memref;
  while (isa_and_nonnull<memref::SubViewOp, memref::CastOp,
                         memref::CollapseShapeOp, memref::ExpandShapeOp>(
             value.getDefiningOp()) &&
         seen.insert(value).second) {
    auto subview = value.getDefiningOp<memref::SubViewOp>();
    value = value.getDefiningOp()->getOperand(0);
    if (subview && isOutside(value))
      subviews.push_back(subview);
  }
  if (isOutside(value))
    argument = dyn_cast<BlockArgument>(value);
}

/// Returns true if `a` and `b` take separate static ranges of one source.
static bool areDisjoint(memref::SubViewOp a, memref::SubViewOp b) {
  auto endsBefore = [](memref::SubViewOp x, memref::SubViewOp y) {
    auto dims = llvm::zip_equal(x.getStaticOffsets(), x.getStaticSizes(),
                                y.getStaticOffsets());
    return llvm::any_of(dims, [](auto dim) {
      auto [offset, size, otherOffset] = dim;
      // Dynamic values are negative.
      return offset >= 0 && size >= 0 && otherOffset >= 0 &&
             otherOffset - offset >= size;
    });
  };
  return a.getSource() == b.getSource() && a.hasUnitStride() &&
         b.hasUnitStride() && (endsBefore(a, b) || endsBefore(b, a));
}

/// Returns true if `a` and `b` are iter_args of one loop that are different
/// buffers in each iteration, as when the loop swaps them.
static bool areDistinctIterArgs(BlockArgument a, BlockArgument b) {
  Block *body = a.getOwner();
  auto isIterArg = [&](Value value) {
    return isa<BlockArgument>(value) && value.getParentBlock() == body &&
           !getIncomingValues(value).empty();
  };
  // By induction: each pair is distinct if the pairs that flow into it are.
  llvm::SmallSetVector<std::pair<Value, Value>, 4> worklist;
  worklist.insert({a, b});
  for (unsigned i = 0; i < worklist.size(); ++i) {
    auto [x, y] = worklist[i];
    if (x != y && isIterArg(x) && isIterArg(y)) {
      for (auto [p, q] :
           llvm::zip_equal(getIncomingValues(x), getIncomingValues(y)))
        worklist.insert({p, q});
    } else if (Buffers(x, /*followControlFlow=*/true)
                   .mayOverlap(Buffers(y, /*followControlFlow=*/true))) {
      return false;
    }
  }
  return true;
}

bool Access::mayOverlap(const Access &other) const {
  if (!buffers.mayOverlap(other.buffers) || !origins.mayOverlap(other.origins))
    return false;
  for (memref::SubViewOp a : subviews)
    for (memref::SubViewOp b : other.subviews)
      if (areDisjoint(a, b))
        return false;
  return !argument || !other.argument ||
         !areDistinctIterArgs(argument, other.argument);
}
