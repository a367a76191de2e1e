//===- ValueBoundsDialectInterface.h - More value bounds --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lets a dialect tell the value bounds analysis about integers, conditions and
// the elements of tensors. See `docs/ValueBounds.md`.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_VALUEBOUNDSDIALECTINTERFACE_H
#define MLIR_INTERFACES_VALUEBOUNDSDIALECTINTERFACE_H

#include "mlir/IR/DialectInterface.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

namespace mlir {
namespace value_bounds {

using Alternatives = SmallVector<ValueBoundsConstraintSet::Alternative>;

/// Returns the number of bits of `type` if its values can have bounds, and else
/// zero. Those are indices and signless integers of 2 to 64 bits, which are
/// read as signed.
unsigned getWidth(Type type);

/// A set of ways in which one number may compare to another.
struct Order {
  bool less = true, equal = true, greater = true;

  static Order lt() { return {true, false, false}; }
  static Order le() { return {true, true, false}; }
  static Order eq() { return {false, true, false}; }
  static Order ne() { return ~eq(); }
  static Order ge() { return ~lt(); }
  static Order gt() { return ~le(); }

  Order operator~() const { return {!less, !equal, !greater}; }
  Order operator&(Order other) const {
    return {less && other.less, equal && other.equal, greater && other.greater};
  }
  /// Returns the order of the second number to the first.
  Order reverse() const { return {greater, equal, less}; }
  bool isEmpty() const { return !less && !equal && !greater; }
  bool implies(Order other) const { return (*this & ~other).isEmpty(); }
};

/// The claim that `lhs` compares to `rhs` in one of the ways of `order`.
struct Comparison {
  ValueBoundsConstraintSet::Variable lhs;
  Order order;
  ValueBoundsConstraintSet::Variable rhs;
  bool isUnsigned = false;
};

/// Things that all hold at some point of a program.
struct Premises {
  /// Adds that the `i1` value `condition` is `outcome`, and what that implies.
  void add(Value condition, bool outcome);
  void add(Comparison comparison) {
    comparisons.push_back(std::move(comparison));
  }

  SmallVector<std::pair<Value, bool>, 2> conditions;
  SmallVector<Comparison, 1> comparisons;
};

/// Appends what says that an op chooses `value` only if `premises` hold.
void appendAlternatives(Alternatives &alternatives, AffineExpr value,
                        const Premises &premises,
                        ValueBoundsConstraintSet &cstr);

/// States that `premises` hold wherever `value` is defined.
void populatePremises(Value value, const Premises &premises,
                      ValueBoundsConstraintSet &cstr);

/// States that each run of `later` follows a complete run of `earlier`, a
/// sibling with one block. A model for a value of `later` may then name the
/// values of that run.
void populateRegionOrder(Region &earlier, Region &later,
                         ValueBoundsConstraintSet &cstr);

/// States that size `dim` of `view` counts distinct elements along `sourceDim`
/// of `source`, which start at `offset` and are `stride` apart.
void populateSourceLimit(Value view, int64_t dim, Value source,
                         int64_t sourceDim, OpFoldResult offset,
                         OpFoldResult stride, ValueBoundsConstraintSet &cstr);

/// Adds that `slice`, which is taken from `source`, is no larger than that.
void describeSlice(OffsetSizeAndStrideOpInterface slice, Value source,
                   Premises &premises);

/// Returns a new variable for some element of `tensor`. Only a query at a place
/// learns anything about it.
AffineExpr getSomeElement(Value tensor, ValueBoundsConstraintSet &cstr);

/// States that `value` is some element of `tensor`.
void populateElement(Value value, Value tensor, ValueBoundsConstraintSet &cstr);

} // namespace value_bounds

/// What the ops of a dialect know beyond `ValueBoundsOpInterface`, which is
/// about indices and sizes. Each method may say nothing.
class ValueBoundsDialectInterface
    : public DialectInterface::Base<ValueBoundsDialectInterface> {
public:
  ValueBoundsDialectInterface(Dialect *dialect) : Base(dialect) {}

  /// Returns the interface of the dialect of `op`, or null. `op` may be null.
  static const ValueBoundsDialectInterface *lookup(Operation *op);

  /// Like `populateBoundsForIndexValue`, for a result or an entry block
  /// argument of `op` that is an integer with a `value_bounds::getWidth`.
  virtual void populateBoundsForInteger(Operation *op, Value value,
                                        ValueBoundsConstraintSet &cstr) const {}

  /// Adds what holds if the `i1` result of `op` is `outcome`.
  virtual void describeCondition(Operation *op, bool outcome,
                                 value_bounds::Premises &premises) const {}

  /// Adds what holds whenever `region` is entered.
  virtual void describeRegion(Region &region,
                              value_bounds::Premises &premises) const {}

  /// Adds what holds once `op` has run. An op that may be speculated must not
  /// say anything here.
  virtual void describeCompletion(Operation *op,
                                  value_bounds::Premises &premises) const {}

  /// Adds what holds once an op that cannot be speculated has used the shaped
  /// result of `op`.
  virtual void describeUse(Operation *op,
                           value_bounds::Premises &premises) const {}

  /// Returns what `element`, any one element of `tensor`, can be. If `element`
  /// itself is an alternative, only the guards of that are known.
  virtual value_bounds::Alternatives
  getElementCases(OpResult tensor, AffineExpr element,
                  ValueBoundsConstraintSet &cstr) const {
    return {};
  }
};

} // namespace mlir

#endif // MLIR_INTERFACES_VALUEBOUNDSDIALECTINTERFACE_H
