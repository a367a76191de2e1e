//===- Viewpoint.h - The facts that hold at a place -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fact may be used only where its op is sure to have run. That is so for the
// values that a question names and, by dominance, for their operands. It is not
// so for what a branch or a loop body computes, however the result depends on
// it.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_VIEWPOINT_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_VIEWPOINT_H

#include "FactGraph.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace mlir::value_bounds {

/// The number of nodes that a summary, or a second attempt, looks at.
constexpr size_t kWindow = 32;

/// The regions that are known to have been entered.
class Context {
public:
  /// Adds `region` and those around it.
  void enter(Region *region);
  /// Adds the siblings that have run before those too.
  void enter(Region *region, const FactGraph &graph);
  /// Returns true if `region` has been entered. Null stands for the outermost.
  bool sees(Region *region) const { return !region || regions.count(region); }

private:
  llvm::SmallPtrSet<Region *, 8> regions;
};

/// Where a question is asked.
struct Viewpoint {
  Viewpoint() = default;
  /// The place where all of `roots` are defined.
  Viewpoint(const FactGraph &graph, ArrayRef<VarId> roots);
  void addRoot(const FactGraph &graph, VarId root);

  SmallVector<VarId> roots;
  Context context;
  /// The nodes that the question itself is about, whose preconditions hold.
  SmallVector<VarId, 2> subjects;
  /// Whether a subject may be a size, and not only an index.
  bool usesSizes = true;
  /// Whether a choice may be taken apart case by case.
  bool splitsCases = true;
  /// Whether to relate the products in a question; see Products.h.
  bool usesProducts = false;
  /// Holds in addition to the facts.
  System assumptions;
};

/// Returns true if the result of `var` is in use, as the last call to `gather`
/// saw it.
inline bool isInUse(const FactGraph &graph, VarId var) {
  return graph[var].inUse == graph.lastGathering;
}

struct GatherOptions {
  /// The number of nodes to take, nearest to the roots first.
  size_t limit = SIZE_MAX;
  /// Take only basic facts, and none past the first node that needs a summary.
  bool onlyBasic = false;
  /// Give substituted nodes an equality too.
  bool allDefinitions = false;
  /// Set if the limit left a node out.
  bool *isTruncated = nullptr;
  /// Receives the node of each constraint other than the assumptions.
  SmallVectorImpl<VarId> *owners = nullptr;
};

/// Returns constraints that hold at `view`.
System gather(FactGraph &graph, const Viewpoint &view,
              const GatherOptions &options = {});

/// Returns true if some value of `var` satisfies all of `facts`, whatever else
/// satisfies `getKnown()`. They then say nothing about any other variable.
bool canAlwaysHold(FactGraph &graph, VarId var,
                   ArrayRef<const Constraint *> facts,
                   function_ref<const System &()> getKnown);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_VIEWPOINT_H
