//===- LoadCopies.cpp - Which loads need a copy ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One-Shot Analysis sees a load of a global as a buffer of its own, and a store
// as a read. That is right if each load makes a copy. This file finds the loads
// that can use the global's buffer instead, once the analysis has decided which
// tensors share the buffer of the load. No one can tell the difference if:
//
//  - Nothing changes the global between the load and a use of that buffer. A
//    store of that very buffer changes nothing.
//  - The buffer is not returned, or passed on in another way that the analysis
//    does not follow. If it is, it is copied at that place.
//  - Each write to the buffer is followed by a store to the global, and nothing
//    reads the global in between. So the write only makes the store early.
//
//      %old = ml_program.global_load @cache
//      %new = tensor.insert %x into %old[%i]      // Writes to @cache.
//      ml_program.global_store @cache = %new      // Has nothing left to do.
//
//===----------------------------------------------------------------------===//

#include "LoadCopies.h"

#include "GlobalAccesses.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/CopyRemarks.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include <map>

using namespace mlir;
using namespace mlir::bufferization;
using namespace mlir::ml_program;

static constexpr unsigned kMaxSearches = 256;

template <typename OpTy>
static StringAttr getGlobalName(OpTy op) {
  return op.getGlobal().getLeafReference();
}

namespace {
/// What happens to the buffer of a load.
struct BufferUses {
  BufferUses(GlobalLoadOp load, const AnalysisState &state,
             bool isForecast = false);

  GlobalLoadOp load;
  /// Whether the analysis is still to come, and all is taken to be in place.
  bool isForecast;
  /// The tensors that may share the buffer. Each maps to false if it may be a
  /// part of the buffer, or have its elements in another order.
  DenseMap<Value, bool> isWhole;
  /// The uses that access the buffer.
  llvm::SetVector<OpOperand *> accesses;
  /// Those of them after which the buffer is out of sight.
  SmallVector<OpOperand *> escapes;
  /// The ops that write to the buffer.
  SmallVector<Operation *> writers;
  /// The outermost op around the load whose blocks pass the buffer to each
  /// other, so that it may outlive the next run of the load.
  Operation *carrier = nullptr;
};
} // namespace

BufferUses::BufferUses(GlobalLoadOp load, const AnalysisState &state,
                       bool isForecast)
    : load(load), isForecast(isForecast) {
  SmallVector<Value> worklist;
  auto add = [&](Value value, bool whole) {
    auto [it, isNew] = isWhole.try_emplace(value, whole);
    if (!isNew && (whole || !it->second))
      return;
    it->second = whole;
    worklist.push_back(value);
    Operation *parent = value.getParentRegion()->getParentOp();
    if (isa<BlockArgument>(value) && parent->isAncestor(load) &&
        (!carrier || parent->isAncestor(carrier)))
      carrier = parent;
  };
  add(load.getResult(), true);
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    for (OpOperand &use : value.getUses()) {
      Operation *user = use.getOwner();
      // An op that is not bufferized gets the buffer, whatever was decided.
      bool isKnown = !!state.getOptions().dynCastBufferizableOp(user);
      bool isInPlace = isForecast || state.isInPlace(use);
      if (isKnown && !isInPlace) {
        if (!state.canOmitTensorCopy(use))
          accesses.insert(&use);
        continue;
      }
      AliasingValueList aliases = state.getAliasingValues(use);
      if (isa<ToBufferOp>(user) ||
          (user->hasTrait<OpTrait::IsTerminator>() &&
           (!isKnown || aliases.getNumAliases() == 0))) {
        if (accesses.insert(&use))
          escapes.push_back(&use);
        continue;
      }
      if (state.bufferizesToMemoryRead(use))
        accesses.insert(&use);
      if (isInPlace && state.bufferizesToMemoryWrite(use)) {
        accesses.insert(&use);
        writers.push_back(user);
      }
      for (AliasingValue alias : aliases)
        add(alias.value, isWhole.lookup(value) &&
                             alias.relation == BufferRelation::Equivalent);
    }
  }
}

namespace {
/// The decisions for the loads in one symbol table.
class Planner {
public:
  Planner(Operation *root, const OneShotAnalysisState &state)
      : state(state), timeline(root, state.getOptions()),
        globals(root, timeline) {}

  /// Returns true if `load` is stored back and, by itself, needs no copy even
  /// if all is in place. Other loads stay read-only, so that they are copied
  /// only where they are written, and only in the part that is.
  bool expectsUpdateInPlace(GlobalLoadOp load);

  void plan(GlobalLoadOp load);

  /// The loads that use the buffer of their global, each with the uses that
  /// need a copy all the same.
  DenseMap<Operation *, SmallVector<OpOperand *>> sharing;

private:
  /// Returns the span in which `use` needs the buffer of a load to be intact.
  Timeline::Span getLifetime(const BufferUses &uses, OpOperand *use) const;
  /// Returns an op that may change the global while its buffer is in use.
  Operation *findOverwrite(const BufferUses &uses);
  /// Returns an op at which the write by `writer` to a global would show.
  Operation *findObserver(Operation *writer, GlobalLoadOp load);
  void decide(const BufferUses &uses);

  const OneShotAnalysisState &state;
  Timeline timeline;
  GlobalAccesses globals;
  DenseSet<Operation *> planned;

  /// For the global and function at hand: the writes in place so far, by their
  /// time, and the spans in which their results are in use.
  std::map<unsigned, Operation *> updates;
  SmallVector<Timeline::Span> updateLifetimes;
};
} // namespace

Timeline::Span Planner::getLifetime(const BufferUses &uses,
                                    OpOperand *use) const {
  Timeline::Span span = timeline.getSpan(uses.load, use->getOwner());
  return uses.carrier ? span.join(timeline.getSpan(uses.carrier)) : span;
}

Operation *Planner::findOverwrite(const BufferUses &uses) {
  GlobalLoadOp load = uses.load;
  // Each search for a path may visit all blocks, so give up at some point.
  unsigned searches = 0;
  for (OpOperand *use : uses.accesses) {
    Operation *user = use->getOwner();
    auto mayOverwrite = [&](Operation *op) {
      if (auto store = dyn_cast<GlobalStoreOp>(op)) {
        if (state.areEquivalentBufferizedValues(store.getValue(), load))
          return false;
        if (uses.isForecast && uses.isWhole.contains(store.getValue()))
          return false;
        // A store may copy a buffer onto itself, but not onto a part of itself.
        if (op == user && !uses.carrier && uses.isWhole.lookup(use->get()) &&
            op->getBlock() == load->getBlock())
          return false;
      }
      return uses.carrier || ++searches > kMaxSearches ||
             timeline.mayRunBetween(load, op, user);
    };
    Timeline::Span span = getLifetime(uses, use);
    if (Operation *op = globals.find(getGlobalName(load), GlobalAccesses::Write,
                                     span, mayOverwrite))
      return op;
    for (auto it = updates.lower_bound(span.begin);
         it != updates.end() && it->first < span.end; ++it)
      if (mayOverwrite(it->second))
        return it->second;
  }
  return nullptr;
}

Operation *Planner::findObserver(Operation *writer, GlobalLoadOp load) {
  Operation *function =
      load->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  Timeline::Span rest = {timeline.getSpan(writer).end,
                         timeline.getSpan(function).end};
  Operation *store = globals.find(
      getGlobalName(load), GlobalAccesses::Write, rest, [&](Operation *op) {
        return isa<GlobalStoreOp>(op) &&
               op->getBlock()->findAncestorOpInBlock(*writer);
      });
  if (!store)
    return writer;
  return globals.find(getGlobalName(load), GlobalAccesses::Read,
                      timeline.getSpan(writer, store),
                      [](Operation *) { return true; });
}

bool Planner::expectsUpdateInPlace(GlobalLoadOp load) {
  BufferUses uses(load, state, /*isForecast=*/true);
  auto storesBack = [&](OpOperand *use) {
    auto store = dyn_cast<GlobalStoreOp>(use->getOwner());
    return store && store.getGlobal() == load.getGlobal();
  };
  // The analysis would not see a conflict with what happens out of its sight.
  auto leavesFunction = [](OpOperand *use) {
    return use->getOwner()->hasTrait<OpTrait::IsTerminator>() &&
           isa<FunctionOpInterface>(use->getOwner()->getParentOp());
  };
  return llvm::any_of(uses.accesses, storesBack) &&
         llvm::all_of(uses.escapes, leavesFunction) && !uses.carrier &&
         !findOverwrite(uses) &&
         llvm::none_of(uses.writers, [&](Operation *writer) {
           return findObserver(writer, load);
         });
}

void Planner::decide(const BufferUses &uses) {
  GlobalLoadOp load = uses.load;
  if (Operation *op = findOverwrite(uses))
    return explainCopy(state, load, op->getLoc(),
                       "the global may change here, while the loaded value is "
                       "still needed");
  for (Operation *writer : uses.writers) {
    if (Operation *op = findObserver(writer, load))
      return explainCopy(state, load, op->getLoc(),
                         "an update in place would show here before it is "
                         "stored");
    auto hasWriter = [&](Timeline::Span span) {
      return span.contains(timeline.getTime(writer));
    };
    if (uses.carrier || llvm::any_of(updateLifetimes, hasWriter))
      return explainCopy(state, load, writer->getLoc(),
                         "an earlier value of the global may still be needed "
                         "here");
  }

  SmallVector<OpOperand *> copies;
  if (globals.mayChange(getGlobalName(load)))
    copies = uses.escapes;
  for (OpOperand *use : copies) {
    // An unranked tensor cannot be copied.
    if (!isa<RankedTensorType>(use->get().getType()))
      return;
    explainCopy(state, use->getOwner(), load.getLoc(),
                "the buffer of this global cannot be passed on, as it may "
                "change");
  }
  sharing[load] = std::move(copies);

  if (uses.writers.empty())
    return;
  Timeline::Span lifetime = timeline.getSpan(load);
  for (OpOperand *use : uses.accesses)
    lifetime = lifetime.join(getLifetime(uses, use));
  updateLifetimes.push_back(lifetime);
  for (Operation *writer : uses.writers)
    updates[timeline.getTime(writer)] = writer;
}

void Planner::plan(GlobalLoadOp load) {
  if (planned.contains(load))
    return;
  Operation *function =
      load->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  SmallVector<BufferUses, 1> loads;
  globals.find(getGlobalName(load), GlobalAccesses::Read,
               timeline.getSpan(function), [&](Operation *op) {
                 if (isa<GlobalLoadOp>(op) &&
                     op->getResult(0).getType() == load.getType() &&
                     op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() ==
                         function &&
                     planned.insert(op).second)
                   loads.emplace_back(cast<GlobalLoadOp>(op), state);
                 return false;
               });
  // An update in place saves two copies, and a read only one.
  llvm::stable_sort(loads, [](const BufferUses &a, const BufferUses &b) {
    return a.writers.empty() < b.writers.empty();
  });
  for (const BufferUses &uses : loads)
    decide(uses);
  updates.clear();
  updateLifetimes.clear();
}

namespace {
struct LoadCopies : OneShotAnalysisState::Extension {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LoadCopies)

  explicit LoadCopies(OneShotAnalysisState &state)
      : Extension(state), state(state) {}

  /// Returns the extension of `state`, or null if there is no analysis.
  static LoadCopies *get(const AnalysisState &state) {
    // The interface has no hook that may change the state.
    auto *oneShot =
        dyn_cast<OneShotAnalysisState>(const_cast<AnalysisState *>(&state));
    if (!oneShot)
      return nullptr;
    auto *extension = oneShot->getExtension<LoadCopies>();
    return extension ? extension : &oneShot->addExtension<LoadCopies>();
  }

  /// Returns the planner for the symbol table around `load`, if there is one.
  Planner *getPlanner(GlobalLoadOp load) {
    Operation *root = SymbolTable::getNearestSymbolTable(load);
    if (!root)
      return nullptr;
    std::unique_ptr<Planner> &planner = planners[root];
    if (!planner)
      planner = std::make_unique<Planner>(root, state);
    return planner.get();
  }

  OneShotAnalysisState &state;
  DenseMap<Operation *, std::unique_ptr<Planner>> planners;
  DenseSet<OpOperand *> copiedUses;
  DenseMap<Operation *, bool> isForUpdate;
};
} // namespace

bool ml_program::isLoadedForUpdate(GlobalLoadOp load,
                                   const AnalysisState &state) {
  LoadCopies *copies = LoadCopies::get(state);
  Planner *planner = copies ? copies->getPlanner(load) : nullptr;
  if (!planner)
    return false;
  auto [it, isNew] = copies->isForUpdate.try_emplace(load);
  if (isNew)
    it->second = planner->expectsUpdateInPlace(load);
  return it->second;
}

void ml_program::planLoadCopies(GlobalLoadOp load, const AnalysisState &state) {
  LoadCopies *copies = LoadCopies::get(state);
  if (Planner *planner = copies ? copies->getPlanner(load) : nullptr)
    planner->plan(load);
}

/// Without the analysis, nothing is written in place. Returns true if it is
/// plain from the block of `load` that the global outlasts each use.
static bool canShareWithoutAnalysis(GlobalLoadOp load,
                                    const AnalysisState &state) {
  auto isImmutable = [&] {
    auto global =
        SymbolTable::lookupNearestSymbolFrom<GlobalOp>(load, load.getGlobal());
    return global && !global.getIsMutable();
  };
  BufferUses uses(load, state);
  if (!uses.escapes.empty() || uses.carrier)
    return isImmutable();
  Operation *last = load;
  for (OpOperand *use : uses.accesses) {
    Operation *user = load->getBlock()->findAncestorOpInBlock(*use->getOwner());
    if (!user)
      return isImmutable();
    if (last->isBeforeInBlock(user))
      last = user;
  }
  auto mayOverwrite = [&](Operation *op) {
    auto store = dyn_cast<GlobalStoreOp>(op);
    return isa<CallOpInterface, GlobalStoreGraphOp>(op) ||
                   (store && getGlobalName(store) == getGlobalName(load))
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  for (Operation &op :
       llvm::make_range(load->getIterator(), std::next(last->getIterator())))
    if (op.walk(mayOverwrite).wasInterrupted())
      return isImmutable();
  return true;
}

LogicalResult
ml_program::insertLoadCopies(RewriterBase &rewriter, GlobalLoadOp load,
                             const AnalysisState &analysisState,
                             const BufferizationState &bufferizationState) {
  LoadCopies *copies = LoadCopies::get(analysisState);
  if (!copies && canShareWithoutAnalysis(load, analysisState))
    return success();

  OpBuilder::InsertionGuard guard(rewriter);
  auto createCopy = [&](Value tensor, Location loc) {
    auto copy = AllocTensorOp::create(rewriter, loc,
                                      cast<RankedTensorType>(tensor.getType()),
                                      ValueRange(), tensor);
    // The ops that follow ask the analysis about it.
    if (copies) {
      copies->state.createAliasInfoEntry(copy);
      copies->state.bufferizeInPlace(copy->getOpOperand(0));
    }
    return copy;
  };

  if (copies) {
    auto planner =
        copies->planners.find(SymbolTable::getNearestSymbolTable(load));
    if (planner != copies->planners.end() &&
        planner->second->sharing.contains(load)) {
      for (OpOperand *use : planner->second->sharing[load]) {
        if (!copies->copiedUses.insert(use).second)
          continue;
        Operation *user = use->getOwner();
        rewriter.setInsertionPoint(user);
        Value copy = createCopy(use->get(), user->getLoc());
        rewriter.modifyOpInPlace(user, [&] { use->set(copy); });
      }
      return success();
    }
  }

  if (!isa<RankedTensorType>(load.getType()))
    return load.emitError("copying of unranked tensors is not implemented");
  rewriter.setInsertionPointAfter(load);
  AllocTensorOp copy = createCopy(load, load.getLoc());
  rewriter.replaceAllUsesExcept(load, copy, copy);
  if (copies) {
    copies->state.unionAliasSets(copy, load);
    copies->state.unionEquivalenceClasses(copy, load);
  }
  return success();
}
