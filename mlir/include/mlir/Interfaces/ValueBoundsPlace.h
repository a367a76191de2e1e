//===- ValueBoundsPlace.h - Value bounds at a place -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_VALUEBOUNDSPLACE_H
#define MLIR_INTERFACES_VALUEBOUNDSPLACE_H

#include "mlir/Interfaces/ValueBoundsDialectInterface.h"

namespace mlir {

/// The point just before an op, as a place to ask about values that are defined
/// there. An answer holds whenever control gets there, and maybe nowhere else.
///
/// Besides what `ValueBoundsConstraintSet` knows, it may use premises: the
/// conditions of the branches around the op, and the assertions before it. It
/// never uses the op itself, or a later one. A query looks at a bounded number
/// of values, so asking at every op takes linear time.
class ValueBoundsPlace {
public:
  using Variable = ValueBoundsConstraintSet::Variable;
  using Order = value_bounds::Order;

  enum class Arithmetic {
    /// Integer ops wrap unless they are shown not to, so `%x + 1 > %x` is
    /// unknown. This is for callers that change what a program computes.
    MayWrap,
    /// Offsets do not wrap, as for `ValueBoundsConstraintSet`.
    Ordinary
  };

  /// Closed bounds. An absent one is unknown.
  struct Range {
    std::optional<int64_t> min, max;

    std::optional<int64_t> getConstant() const {
      return min == max ? min : std::nullopt;
    }
  };

  /// A fact that an answer rests on, for people to read.
  struct UsedFact {
    Location loc;
    std::string text;
  };

  /// Takes time in the number of ops before `op`. To ask at many, use `walk`.
  explicit ValueBoundsPlace(Operation *op,
                            Arithmetic arithmetic = Arithmetic::MayWrap);
  ~ValueBoundsPlace();

  /// Calls `callback` with each op in `root` and its place, after the ops that
  /// dominate it. Leaves out unreachable blocks, graph regions, the regions of
  /// ops that are isolated from above, and those for which `callback` returns
  /// false.
  ///
  /// `callback` may add ops, and change operands and attributes so that the
  /// program means the same. It must not move or erase anything.
  static void walk(Operation *root,
                   function_ref<bool(Operation *, ValueBoundsPlace &)> callback,
                   Arithmetic arithmetic = Arithmetic::MayWrap);

  /// Returns bounds of `var`. Looks no further once `isEnough` accepts them.
  Range computeRange(const Variable &var, function_ref<bool(Range)> isEnough);

  /// Returns the ways in which `lhs` may compare to `rhs`, at least one. Looks
  /// no further once `isEnough` accepts them.
  Order computeOrder(const Variable &lhs, const Variable &rhs, bool isUnsigned,
                     function_ref<bool(Order)> isEnough);

  /// Returns the outcome of `comparison`, if that is proved.
  std::optional<bool> evaluate(const value_bounds::Comparison &comparison);

  /// Returns true if `comparison` is proved to hold.
  bool proves(const value_bounds::Comparison &comparison) {
    return evaluate(comparison).value_or(false);
  }

  /// Returns the `i1` value `condition` if a premise names that very value.
  std::optional<bool> lookup(Value condition);

  /// Returns the number of premises. A place has all those of a place that
  /// dominates it, so with as many it knows no more.
  size_t getNumPremises() const;

  /// Has each query that gets an answer append its facts to `facts`, which is
  /// slow. Null turns that off.
  void recordFactsIn(SmallVectorImpl<UsedFact> *facts);

private:
  class Impl;
  explicit ValueBoundsPlace(Arithmetic arithmetic);

  std::unique_ptr<Impl> impl;
};

} // namespace mlir

#endif // MLIR_INTERFACES_VALUEBOUNDSPLACE_H
