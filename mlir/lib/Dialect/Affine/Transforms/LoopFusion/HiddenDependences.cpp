//===- HiddenDependences.cpp - Non-affine dependences ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HiddenDependences.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::fusion;

bool HiddenDependences::isConstant(const Buffers &buffers, Operation *user) {
  return !buffers.isEnvironment && buffers.roots.empty() &&
         buffers.unknowns.empty() &&
         llvm::all_of(buffers.globals, [&](StringAttr name) {
           auto global = symbolTables.lookupNearestSymbolFrom<memref::GlobalOp>(
               user, name);
           return global && global.getConstant();
         });
}

HiddenDependences::CallEffects
HiddenDependences::getCallEffects(CallOpInterface call, unsigned depth) {
  Operation *table = SymbolTable::getNearestSymbolTable(call);
  if (!table || !scope->isAncestor(table) || depth == maxCallDepth)
    return std::nullopt;
  auto callee = dyn_cast_or_null<FunctionOpInterface>(
      call.resolveCallableInTable(&symbolTables));
  if (!callee || callee.isExternal() ||
      callee.getNumArguments() != call.getArgOperands().size())
    return std::nullopt;
  // The effects stay unknown for a recursive call, and on the returns below.
  auto [it, isNew] = callEffects.try_emplace(callee);
  if (!isNew)
    return it->second;

  // A memref that is loaded from a local buffer may be any other.
  WalkResult loadsMemRef = callee->walk([](Operation *op) {
    bool isLoad = isa<memref::LoadOp, AffineLoadOp>(op);
    return isLoad && isa<BaseMemRefType>(op->getResult(0).getType())
               ? WalkResult::interrupt()
               : WalkResult::advance();
  });
  if (loadsMemRef.wasInterrupted())
    return std::nullopt;

  SmallVector<CallEffect> effects;
  for (const Access &access : getAccesses(callee, depth + 1)) {
    const Buffers &origins = access.origins;
    if (!origins.unknowns.empty())
      return std::nullopt;
    if (origins.isEnvironment || !origins.globals.empty())
      effects.push_back({std::nullopt, access.isWrite});
    for (Value root : origins.roots) {
      Operation *def = root.getDefiningOp();
      if (def && hasEffect<MemoryEffects::Allocate>(def, root))
        continue;
      if (def || root.getParentBlock() != &callee.front() ||
          !isa<BaseMemRefType>(root.getType()))
        return std::nullopt;
      effects.push_back(
          {cast<BlockArgument>(root).getArgNumber(), access.isWrite});
    }
  }
  return callEffects[callee] = effects;
}

SmallVector<Access> HiddenDependences::getAccesses(Operation *root,
                                                   unsigned depth) {
  SmallVector<Access> accesses;
  llvm::SmallDenseSet<std::tuple<Value, int, int>> seen;
  auto add = [&](Value memref, bool isWrite, bool isAffine) {
    if (!seen.insert({memref, isWrite, isAffine}).second)
      return;
    Operation *def = memref ? memref.getDefiningOp() : nullptr;
    if (def && root->isProperAncestor(def) &&
        hasEffect<MemoryEffects::Allocate>(def, memref))
      return;
    Access access(root, memref, isWrite, isAffine);
    if (!isConstant(access.origins, root))
      accesses.push_back(std::move(access));
  };
  auto addOperands = [&](Operation *op, bool isWrite) {
    for (Value operand : op->getOperands())
      if (isa<BaseMemRefType>(operand.getType()))
        add(operand, isWrite, /*isAffine=*/false);
  };

  root->walk([&](Operation *op) {
    if (auto read = dyn_cast<AffineReadOpInterface>(op))
      return add(read.getMemRef(), /*isWrite=*/false, /*isAffine=*/true);
    if (auto write = dyn_cast<AffineWriteOpInterface>(op))
      return add(write.getMemRef(), /*isWrite=*/true, /*isAffine=*/true);
    auto effectOp = dyn_cast<MemoryEffectOpInterface>(op);
    if (!effectOp) {
      bool isInCallee = depth > 0;
      if (op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() ||
          (isInCallee && op == root))
        return;
      auto call = dyn_cast<CallOpInterface>(op);
      if (CallEffects effects =
              call ? getCallEffects(call, depth) : std::nullopt) {
        for (auto [argument, isWrite] : *effects)
          add(argument ? call.getArgOperands()[*argument] : Value(), isWrite,
              /*isAffine=*/false);
        return;
      }
      // As in the graph, an unknown op may write to its operands.
      addOperands(op, /*isWrite=*/true);
      if (call || isInCallee)
        add(Value(), /*isWrite=*/true, /*isAffine=*/false);
      return;
    }
    SmallVector<MemoryEffects::EffectInstance> effects;
    effectOp.getEffects(effects);
    for (const MemoryEffects::EffectInstance &effect : effects) {
      if (isa<MemoryEffects::Allocate>(effect.getEffect()))
        continue;
      bool isWrite = !isa<MemoryEffects::Read>(effect.getEffect());
      add(effect.getValue(), isWrite, /*isAffine=*/false);
      if (!effect.getValue())
        addOperands(op, isWrite);
    }
  });
  return accesses;
}

/// Returns true if one of `first` and one of `second` may depend on each other
/// in a way that the affine analyses miss. They only relate affine accesses to
/// the same value.
static bool haveHiddenDependence(ArrayRef<Access> first,
                                 ArrayRef<Access> second) {
  for (const Access &a : first) {
    for (const Access &b : second) {
      bool isAnalyzed = a.isAffine && b.isAffine && a.memref == b.memref;
      if (!isAnalyzed && (a.isWrite || b.isWrite) && a.mayOverlap(b))
        return true;
    }
  }
  return false;
}

bool HiddenDependences::existIn(Operation *forOp) {
  SmallVector<Access> accesses = getAccesses(forOp);
  return haveHiddenDependence(accesses, accesses);
}

bool HiddenDependences::preventFusion(Operation *src, Operation *dst,
                                      Operation *insertionPoint) {
  Operation *first = src, *second = dst;
  if (dst->isBeforeInBlock(src))
    std::swap(first, second);
  SmallVector<Access> firstAccesses = getAccesses(first);
  SmallVector<Access> secondAccesses = getAccesses(second);
  if (haveHiddenDependence(firstAccesses, secondAccesses))
    return true;

  // The first nest moves down to the insertion point, and the second one up.
  ArrayRef<Access> moving = firstAccesses;
  for (Operation *op = first->getNextNode(); op != second;
       op = op->getNextNode()) {
    if (op == insertionPoint)
      moving = secondAccesses;
    if (haveHiddenDependence(moving, getAccesses(op)))
      return true;
  }
  return false;
}

bool HiddenDependences::preventPrivatization(Operation *forOp, Value memref) {
  Access write(forOp, memref, /*isWrite=*/true, /*isAffine=*/true);
  if (haveHiddenDependence(write, getAccesses(forOp)))
    return true;
  Access read(forOp, memref, /*isWrite=*/false, /*isAffine=*/true);
  for (Operation *op = forOp->getPrevNode(); op; op = op->getPrevNode())
    if (haveHiddenDependence(read, getAccesses(op)))
      return true;
  return false;
}
