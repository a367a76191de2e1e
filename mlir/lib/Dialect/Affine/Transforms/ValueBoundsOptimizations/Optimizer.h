//===- Optimizer.h - What the rewrites share --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass walks the IR once, and asks at each op with what holds before it.
// Values are replaced at once, which makes later questions shorter. Whatever
// moves or erases an op waits until the walk is over.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_VALUEBOUNDSOPTIMIZATIONS_OPTIMIZER_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_VALUEBOUNDSOPTIMIZATIONS_OPTIMIZER_H

#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/ValueBoundsPlace.h"

namespace mlir::affine::bounds_opt {

using value_bounds::Order;
using Bounds = ValueBoundsPlace::Range;
using Variable = ValueBoundsPlace::Variable;

/// The state of the pass in one op that is isolated from above.
class Optimizer {
public:
  using Action = std::function<void(RewriterBase &)>;

  Optimizer(bool emitsRemarks, int64_t maxAllocSizeInBytes)
      : maxAllocSizeInBytes(maxAllocSizeInBytes), emitsRemarks(emitsRemarks) {}

  /// Makes `current`, which is before `op`, the place of the next questions.
  void moveTo(Operation *op, ValueBoundsPlace &current);
  ValueBoundsPlace &getPlace() { return *place; }

  /// Returns true if code motion could take `op` out of a loop, and so past a
  /// check in that loop. A clamp or a mask is then still needed.
  bool mayEscapeCheck(Operation *op) const;

  /// Returns the value of `var` here, if that is proved to be constant.
  std::optional<int64_t> getConstant(const Variable &var);

  /// Notes that all that can be proved here about `op` has been tried.
  void markAsked(Operation *op) { asked[op] = place->getNumPremises(); }
  /// Returns true if more may be known about `op` here than where it is.
  bool knowsMoreAbout(Operation *op) const;

  /// Says, if remarks are wanted, that the facts since the last call of either
  /// of these have proved `claim`.
  void report(Operation *op, const Twine &claim);
  void forgetFacts() { facts.clear(); }

  /// Returns a new constant that `user` can use.
  static Value createConstant(Operation *user, TypedAttr value);
  static Value createConstant(Operation *user, Type type, int64_t value);

  /// Replaces `result`, as `claim` says that it equals `to`.
  void replace(Value result, Value to, const Twine &claim);

  /// Returns true if an affine op may need `value` to be a dimension or a
  /// symbol, which an equal value need not be.
  static bool mayFeedAffineOp(Value value);

  /// Runs `action` after the walk. It may then move and erase ops.
  void defer(Action action) { actions.push_back(std::move(action)); }
  void finish(Operation *root);

  const int64_t maxAllocSizeInBytes;

private:
  bool emitsRemarks;
  bool hasReplaced = false;
  ValueBoundsPlace *place = nullptr;
  SmallVector<ValueBoundsPlace::UsedFact> facts;
  DenseMap<Operation *, size_t> asked;
  /// The number of premises before each loop.
  DenseMap<Operation *, size_t> premisesBefore;
  /// The loops whose own blocks have added to those so far.
  DenseSet<Operation *> checkedLoops;
  SmallVector<Action> actions;
};

// Each rewrite is given every op, and returns true if nothing more is to be
// done with that op or with what it holds.

bool foldConditions(Operation *op, Optimizer &optimizer);
bool chooseMinMaxOperand(Operation *op, Optimizer &optimizer);
bool simplifyRemainder(Operation *op, Optimizer &optimizer);
bool useConstants(Operation *op, Optimizer &optimizer);
bool foldMasks(Operation *op, Optimizer &optimizer);
bool markInBounds(Operation *op, Optimizer &optimizer);
bool removeLoop(Operation *op, Optimizer &optimizer);
bool boundAllocation(Operation *op, Optimizer &optimizer);

} // namespace mlir::affine::bounds_opt

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_VALUEBOUNDSOPTIMIZATIONS_OPTIMIZER_H
