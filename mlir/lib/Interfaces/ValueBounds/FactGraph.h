//===- FactGraph.h - What is known about each variable ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_FACTGRAPH_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_FACTGRAPH_H

#include "LinearForm.h"
#include "mlir/IR/AffineExpr.h"
#include "llvm/ADT/DenseMap.h"

#include <deque>
#include <map>

namespace mlir {
class Region;

namespace value_bounds {

//===----------------------------------------------------------------------===//
// What models state
//===----------------------------------------------------------------------===//

/// A semi-affine expression in postfix order. The payload of a symbol is a
/// `VarId`, and that of a constant is its value.
struct Token {
  AffineExprKind kind;
  int64_t payload = 0;
};
using Expr = SmallVector<Token, 3>;

/// Returns the variables of `expr`.
inline auto getVars(const Expr &expr) {
  return llvm::map_range(
      llvm::make_filter_range(expr,
                              [](const Token &token) {
                                return token.kind == AffineExprKind::SymbolId;
                              }),
      [](const Token &token) { return static_cast<VarId>(token.payload); });
}

/// States that `lhs - rhs` is in `difference`.
struct Statement {
  VarId lhs;
  Expr rhs;
  Interval difference;
  /// Whether `rhs` is computed in arithmetic that wraps.
  bool mayWrap = false;
};

/// One of the values that a node can have.
struct Alternative {
  Expr value;
  /// Expressions that are not negative if this alternative is taken.
  SmallVector<Expr, 0> guards;
};

/// States that in one of the cases, none of the expressions is negative.
struct Condition {
  SmallVector<SmallVector<Expr, 0>, 2> cases;
};

/// A node that is `init`, or the `next` of some iteration of a loop.
struct Recurrence {
  Expr init;
  /// The value at the start and at the end of an iteration.
  VarId current;
  Expr next;
  /// The number of iterations before the node gets its value, if known.
  std::optional<Expr> iterations;
  /// Whether the node is `current` itself, and not the result of the loop.
  bool isInside;
};

//===----------------------------------------------------------------------===//
// What is derived from that
//===----------------------------------------------------------------------===//

/// A constraint that holds wherever its node is defined.
struct Fact : Constraint {
  enum Kind {
    /// A model that is not optional has stated it.
    Basic,
    /// Anything else that is true.
    Derived,
    /// It would limit the operands of an op that may have been moved past the
    /// check that guards it. It holds only if the op's result is put to use.
    Precondition
  } kind;
};

/// A resolved `Alternative`.
struct Case {
  LinearForm value;
  /// The nodes that are defined if this case is taken.
  SmallVector<VarId, 2> roots;
  System guards;
};

/// What one iteration of a loop does, whichever it is.
struct Drift {
  /// The ranges of `next - current`, `next - init` and `next`.
  Interval step, fromInit, next;
  /// The magnitude of `next`; see Wrapping.h.
  double magnitude = 0;
};

/// An operation that is not linear, and so is a variable of its own: a product,
/// quotient or remainder or, as an `Add`, the low bits of `lhs`. Then `rhs` is
/// their number, or zero for an index that only looks like a hash.
struct Nonlinear {
  AffineExprKind kind;
  LinearForm lhs;
  LinearForm rhs;

  bool isDivisionByConstant() const {
    return kind == AffineExprKind::FloorDiv && rhs.isConstant();
  }
  bool operator<(const Nonlinear &other) const;
};

/// A value, a size, a question, or a nonlinear operation on those.
struct Node {
  /// The region that defines it. Null stands for the outermost one.
  Region *scope = nullptr;
  /// Whether it is defined wherever its operands are, as a question is.
  bool followsOperands = false;
  bool isSize = false;
  /// Whether it is an integer other than an index.
  bool isInteger = false;
  /// The number of bits that hold it, or zero if it is no value of the program.
  uint8_t width = 0;
  /// Whether it is some element of a tensor; see Elements.h.
  bool isElement = false;
  /// Whether its model is optional, or only such a model leads to it.
  bool isOptional = false;
  /// Whether its op may run with operands for which its model does not hold.
  bool mayBeSpeculated = false;
  /// Whether one of the alternatives applies, whatever the operands are.
  bool alternativesCoverAll = true;

  /// The nodes that are resolved before this one.
  SmallVector<VarId, 4> operands;
  SmallVector<Statement, 1> statements;
  SmallVector<Alternative, 0> alternatives;
  SmallVector<Condition, 0> conditions;
  /// The premises that may tell something about it.
  SmallVector<VarId, 0> premises;
  /// At most one of each; vectors keep the node small.
  SmallVector<Recurrence, 0> recurrence;
  SmallVector<Drift, 0> drift;
  std::optional<Nonlinear> nonlinear;

  /// The members below were derived in this epoch of the graph. They are out of
  /// date in any other.
  unsigned epoch = 0;
  /// Greater than that of each operand; zero while those are being resolved.
  unsigned rank = 0;
  /// Whether a cycle used the node before it was resolved, so that it must stay
  /// a variable.
  bool pinned = false;
  /// A form over nodes of lower rank that the node equals.
  MaybeForm definition;
  SmallVector<Fact, 0> facts;
  SmallVector<Case, 0> cases;
  /// Outer nodes that only the regions of the op use.
  SmallVector<VarId, 0> captures;
  /// How large it is taken to be; see Wrapping.h.
  double magnitude = 0;

  /// The last gathering that reached the node, saw it in a fact, or took its
  /// result to be in use.
  unsigned reached = 0, usedInFact = 0, inUse = 0;

  /// Returns true if all that is known about it comes from a summary.
  bool needsSummary() const {
    return !recurrence.empty() || (!alternatives.empty() && statements.empty());
  }
};

/// The nodes that one constraint set has reached. This class only stores them.
class FactGraph {
public:
  /// With `assumePositiveModulus`, `a mod b` is taken to imply that `b > 0`.
  explicit FactGraph(bool assumePositiveModulus)
      : assumePositiveModulus(assumePositiveModulus) {}

  size_t size() const { return nodes.size(); }
  Node &operator[](VarId var) { return nodes[var]; }
  const Node &operator[](VarId var) const { return nodes[var]; }

  /// Adds a node for something that is defined in `scope`.
  VarId addNode(Region *scope);
  /// Adds a node that equals `expr`, where the operands of that are defined. If
  /// `scope` is given, it is the only region known to have been entered.
  VarId addQuery(Expr expr, std::optional<Region *> scope = std::nullopt);
  /// States something that holds wherever `owner` is defined.
  void addStatement(VarId owner, Statement statement);
  /// States that `other` is defined wherever `var` is, so its facts apply.
  void addOperand(VarId var, VarId other);
  void setAlternatives(VarId var, SmallVector<Alternative, 0> alternatives);
  void setRecurrence(VarId var, Recurrence recurrence);
  void addCondition(VarId var, Condition condition);

  bool isResolved(VarId var) const {
    return nodes[var].epoch == epoch && nodes[var].rank;
  }
  /// Adds a node that nothing will be stated about.
  VarId addResolvedNode(Region *scope);
  /// Records that `var` equals `form`, which does not depend on it.
  void define(VarId var, const MaybeForm &form);
  /// Records that `form` is in `range` wherever `var` is defined.
  void addFacts(VarId var, const MaybeForm &form, const Interval &range,
                Fact::Kind kind = Fact::Derived);
  /// Returns a short form that equals `var`.
  LinearForm getForm(VarId var) const;
  /// Substitutes every definition, however long.
  MaybeForm expand(const LinearForm &form) const;

  /// The elimination work that is left, in terms written. There are three
  /// parts so that none can starve a later one.
  struct Budget {
    int64_t summaries = 4'000'000;
    int64_t distantSummaries = 1'000'000;
    int64_t questions = 4'000'000;
  } budget;

  /// For some regions, a sibling that has run whenever they are entered.
  DenseMap<Region *, Region *> earlierRegions;
  /// The nodes whose conditions hold at the place of the question, in the order
  /// of the program.
  SmallVector<VarId, 0> premises;
  /// The region of that place, or null while the premises are not to be used.
  Region *place = nullptr;
  /// Whether indices wrap unless they are proved not to; see Overflow.h.
  bool isStrict = false;

  /// The node of each nonlinear operation of this epoch.
  std::map<Nonlinear, VarId> nonlinears;
  unsigned epoch = 1, lastRank = 0, lastGathering = 0;
  /// Whether something was learned about a node after it was resolved.
  bool isStale = false;
  /// Whether this epoch has left out work that only a full resolution does.
  bool isSketch = false;
  /// Whether this epoch has taken some arithmetic to wrap.
  bool hasWrapped = false;
  /// Whether an optional choice is compared with more than constants.
  bool relatesOptionalChoices = true;
  bool assumePositiveModulus;

private:
  Node &edit(VarId var);
  void addOperands(VarId var, const Expr &expr);

  std::deque<Node> nodes;
};

} // namespace value_bounds
} // namespace mlir

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_FACTGRAPH_H
