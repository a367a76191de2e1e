//===- BufferContents.cpp - Who needs a buffer ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BufferContents.h"

#include "mlir/Analysis/Presburger/PresburgerRelation.h"
#include "mlir/Dialect/Affine/Analysis/AffineAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineValueMap.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"
#include "llvm/ADT/DepthFirstIterator.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::fusion;

/// Returns true if `store` writes every element of its memref each time that
/// `block`, which holds it, runs.
static bool writesAllElements(AffineStoreOp store, Block *block) {
  if (!store.getAffineMap().isIdentity())
    return false;
  // Each index has a loop of its own around the store, in any order.
  SmallVector<Value> indices(store.getMapOperands());
  Operation *op = store;
  for (size_t i = 0; i < indices.size(); ++i) {
    auto loop = dyn_cast<AffineForOp>(op->getParentOp());
    if (!loop || !loop.hasConstantBounds() ||
        loop.getConstantLowerBound() != 0 || loop.getStepAsInt() != 1)
      return false;
    auto *index = llvm::find(indices, loop.getInductionVar());
    if (index == indices.end() ||
        loop.getConstantUpperBound() !=
            store.getMemRefType().getDimSize(index - indices.begin()))
      return false;
    op = loop;
  }
  return op->getBlock() == block;
}

/// Returns true if the owner of `use` writes every element of that memref each
/// time that `block`, which holds it, runs.
static bool overwrites(OpOperand &use, Block *block) {
  Operation *user = use.getOwner();
  if (auto store = dyn_cast<AffineStoreOp>(user))
    return &use == &store.getMemrefMutable() && writesAllElements(store, block);
  if (user->getBlock() != block)
    return false;
  if (auto copy = dyn_cast<memref::CopyOp>(user))
    return &use == &copy.getTargetMutable();
  // An op such as `linalg.fill`, with one iteration for each element.
  auto writer = dyn_cast<DestinationStyleOpInterface>(user);
  auto indexed = dyn_cast<IndexingMapOpInterface>(user);
  return writer && indexed && writer.isDpsInit(&use) &&
         indexed.getMatchingIndexingMap(&use).isPermutation();
}

bool fusion::mayCapture(Operation *op, Value memref) {
  if (isa<ShapedDimOpInterface>(op))
    return false;
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  if (!effects || llvm::any_of(op->getResultTypes(),
                               llvm::IsaPred<BaseMemRefType, TensorType>))
    return true;
  SmallVector<MemoryEffects::EffectInstance> instances;
  effects.getEffectsOnValue(memref, instances);
  return instances.empty();
}

/// Returns true if `region` may run again without a new `memref`.
static bool mayRunAgain(Region *region, Value memref) {
  for (; region != memref.getParentRegion();
       region = region->getParentRegion()) {
    auto branch = dyn_cast<RegionBranchOpInterface>(region->getParentOp());
    if (!branch || branch.isRepetitiveRegion(region->getRegionNumber()) ||
        !branch->getParentRegion()->hasOneBlock())
      return true;
  }
  return false;
}

/// Returns true if a store to the same element runs before each run of `read`.
static bool followsOwnStore(Operation *read, Value memref) {
  return isa<AffineLoadOp>(read) &&
         llvm::any_of(memref.getUsers(), [&](Operation *store) {
           if (!isa<AffineStoreOp>(store))
             return false;
           Operation *later = store->getBlock()->findAncestorOpInBlock(*read);
           return later && store->isBeforeInBlock(later) &&
                  MemRefAccess(store) == MemRefAccess(read);
         });
}

bool fusion::isReadLater(Value memref, Block *block) {
  // Each read, with the op around it in the region of `block`.
  SmallVector<std::pair<Operation *, Operation *>> reads;
  DenseMap<Block *, Operation *> firstOverwrite;
  Operation *lastWrite = nullptr;
  Block *allocating = memref.getParentBlock();
  for (OpOperand &use : memref.getUses()) {
    Operation *user = use.getOwner();
    Operation *op = block->getParent()->findAncestorOpInRegion(*user);
    if (!op)
      continue;
    // A new run of the block that allocates has a new buffer.
    if (op->getBlock() != allocating && !isa<AffineStoreOp>(user) &&
        (isa<AffineLoadOp>(user) ||
         hasEffect<MemoryEffects::Read>(user, memref)))
      reads.emplace_back(user, op);
    if (op->getBlock() == block &&
        hasEffect<MemoryEffects::Write>(user, memref) &&
        (!lastWrite || lastWrite->isBeforeInBlock(op)))
      lastWrite = op;
    if (overwrites(use, op->getBlock())) {
      Operation *&first = firstOverwrite[op->getBlock()];
      if (!first || op->isBeforeInBlock(first))
        first = op;
    }
  }

  SmallPtrSet<Block *, 4> readers;
  for (auto [read, op] : reads) {
    Operation *first = firstOverwrite.lookup(op->getBlock());
    if (readers.contains(op->getBlock()) ||
        (first && first->isBeforeInBlock(op)))
      continue;
    if (op->getBlock() != block ||
        (lastWrite && op->isBeforeInBlock(lastWrite)) ||
        (op == lastWrite && !followsOwnStore(read, memref)))
      readers.insert(op->getBlock());
  }
  if (readers.empty())
    return false;
  return mayRunAgain(block->getParent(), memref) ||
         llvm::any_of(llvm::depth_first(block), [&](Block *earlier) {
           return llvm::any_of(earlier->getSuccessors(), [&](Block *later) {
             return readers.contains(later);
           });
         });
}

/// Returns true if `load` has the index expressions of `store` in `nest`, over
/// constant ranges that lie within those of `store`.
static bool readsPartOfSameAccess(Operation *nest, Operation *store,
                                  Operation *load) {
  for (Operation *op = store; op != nest; op = op->getParentOp()) {
    auto loop = cast<AffineForOp>(op->getParentOp());
    if (!loop.hasConstantBounds() || loop.getStepAsInt() != 1 ||
        loop.getConstantLowerBound() >= loop.getConstantUpperBound())
      return false;
  }
  AffineValueMap written, read;
  MemRefAccess(store).getAccessMap(&written);
  MemRefAccess(load).getAccessMap(&read);
  auto isWithin = [&](Value readOperand, Value writtenOperand) {
    AffineForOp part = getForInductionVarOwner(readOperand);
    AffineForOp whole = getForInductionVarOwner(writtenOperand);
    if (!whole || !nest->isAncestor(whole))
      return readOperand == writtenOperand;
    return part && part.hasConstantBounds() &&
           part.getConstantLowerBound() >= whole.getConstantLowerBound() &&
           part.getConstantUpperBound() <= whole.getConstantUpperBound();
  };
  return written.getAffineMap() == read.getAffineMap() &&
         llvm::all_of_zip(read.getOperands(), written.getOperands(), isWithin);
}

/// Eliminates the local variables of `set` that have unit coefficients, which
/// leaves its integer points as they are.
static void eliminateUnitLocals(presburger::IntegerRelation &set) {
  unsigned firstLocal = set.getVarKindOffset(presburger::VarKind::Local);
  for (unsigned pos : llvm::reverse(llvm::seq(firstLocal, set.getNumVars()))) {
    auto isUnused = [&](unsigned row) { return set.atEq(row, pos) == 0; };
    auto isUnit = [&](unsigned row) { return abs(set.atIneq(row, pos)) <= 1; };
    auto defines = [&](unsigned row) { return abs(set.atEq(row, pos)) == 1; };
    if (llvm::any_of(llvm::seq(set.getNumEqualities()), defines) ||
        (llvm::all_of(llvm::seq(set.getNumEqualities()), isUnused) &&
         llvm::all_of(llvm::seq(set.getNumInequalities()), isUnit)))
      set.projectOut(pos);
  }
}

/// Returns true if, during one run of `nest`, its `store` writes each element
/// that `load` reads. `load` is in `nest`, or in a nest beside it.
static bool writesAllThatIsRead(Operation *nest, Operation *store,
                                Operation *load) {
  using namespace presburger;
  assert(nest->isProperAncestor(store) && "expected a store in the nest");
  // A store under a condition may write less than its relation says.
  for (Operation *op = store; op != nest; op = op->getParentOp())
    if (!isa<AffineForOp>(op->getParentOp()))
      return false;
  if (readsPartOfSameAccess(nest, store, load))
    return true;

  IntegerRelation written(PresburgerSpace::getRelationSpace());
  IntegerRelation read(PresburgerSpace::getRelationSpace());
  if (failed(MemRefAccess(store).getAccessRelation(written)) ||
      failed(MemRefAccess(load).getAccessRelation(read)))
    return false;
  written.mergeAndAlignSymbols(read);

  // The loops around the nests stand still.
  unsigned numOuter = written.getNumDomainVars() -
                      (getNestingDepth(store) - getNestingDepth(nest));
  auto getElements = [&](IntegerRelation &relation) {
    relation.convertVarKind(VarKind::Domain, 0, numOuter, VarKind::Symbol);
    return relation.getRangeSet();
  };
  // To eliminate any other variable may take very long.
  IntegerPolyhedron writtenElements = getElements(written);
  eliminateUnitLocals(writtenElements);
  return writtenElements.hasOnlyDivLocals() &&
         PresburgerSet(getElements(read))
             .isSubsetOf(PresburgerSet(writtenElements));
}

bool fusion::mayReadEarlierContents(Value memref,
                                    const MemRefDependenceGraph::Node &src,
                                    const MemRefDependenceGraph::Node &dst) {
  auto accesses = [&](Operation *op) {
    return MemRefAccess(op).memref == memref;
  };
  auto isWrittenBySrc = [&](Operation *load) {
    return llvm::any_of(src.stores, [&](Operation *store) {
      return accesses(store) && writesAllThatIsRead(src.op, store, load);
    });
  };
  auto readsEarlier = [&](Operation *load) {
    return accesses(load) && !isWrittenBySrc(load);
  };
  return llvm::any_of(src.loads, readsEarlier) ||
         llvm::any_of(dst.loads, readsEarlier);
}
