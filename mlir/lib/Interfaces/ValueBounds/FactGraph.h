//===- FactGraph.h - What is known about each variable ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The graph has a node for each value or dimension that a query reaches. It is
// built in three steps, none of which recurses along use-def chains:
//
// 1. Models state what they know about a node, in terms of other nodes.
// 2. `resolve` visits operands before users. It turns statements into linear
//    facts, and substitutes a node that equals a short form wherever it is
//    used. A choice or a loop is summarized by facts on values outside of it.
// 3. `gather` collects the facts that hold in a given context, for elimination.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_FACTGRAPH_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_FACTGRAPH_H

#include "Elimination.h"
#include "mlir/IR/AffineExpr.h"
#include "llvm/ADT/SmallPtrSet.h"

#include <deque>
#include <map>

namespace mlir {
class Region;

namespace value_bounds {

/// A semi-affine expression in postfix order. The payload of a symbol is a
/// `VarId`, and that of a constant is its value.
struct Token {
  AffineExprKind kind;
  int64_t payload = 0;
};
using Expr = SmallVector<Token, 3>;

/// States that `lhs - rhs` is at least `min` and at most `max`.
struct Statement {
  VarId lhs;
  Expr rhs;
  Interval difference;
};

/// One of the values that a node can have.
struct Alternative {
  Expr value;
  /// Expressions that are not negative if this alternative is taken.
  SmallVector<Expr, 0> guards;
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

/// The regions that are known to have been entered.
class Context {
public:
  /// Adds `region` and those around it.
  void enter(Region *region);
  /// Returns true if what is defined in `region` is defined here. Null stands
  /// for the outermost region.
  bool sees(Region *region) const { return !region || regions.count(region); }

private:
  llvm::SmallPtrSet<Region *, 8> regions;
};

/// The point of view of a question: the nodes whose facts it may use, and the
/// regions that it is asked in.
struct Viewpoint {
  SmallVector<VarId> roots;
  Context context;
  /// Holds in addition to the facts.
  System assumptions;
};

class FactGraph {
public:
  /// A product, quotient or remainder that is not linear.
  struct Operation {
    AffineExprKind kind;
    LinearForm lhs;
    LinearForm rhs;

    bool operator<(const Operation &other) const;
  };

  /// The number of nodes that a summary, or a second attempt, looks at.
  static constexpr size_t kWindow = 32;

  /// With `assumePositiveModulus`, `a mod b` is taken to imply that `b > 0`.
  explicit FactGraph(bool assumePositiveModulus)
      : assumePositiveModulus(assumePositiveModulus) {}

  //===--------------------------------------------------------------------===//
  // Stating facts
  //===--------------------------------------------------------------------===//

  /// Adds a node for something that is defined in `scope`.
  VarId addNode(Region *scope);
  /// Adds a node that equals `expr`, where the operands of that are defined. If
  /// `scope` is given, it is the only region known to have been entered.
  VarId addQuery(Expr expr, std::optional<Region *> scope = std::nullopt);
  size_t size() const { return nodes.size(); }
  Region *getScope(VarId var) const { return nodes[var].scope; }

  /// States something that holds wherever `owner` is defined.
  void addStatement(VarId owner, Statement statement);
  /// States that `other` is defined wherever `var` is, so its facts apply.
  void addOperand(VarId var, VarId other);
  void setAlternatives(VarId var, SmallVector<Alternative, 0> alternatives);
  void setRecurrence(VarId var, Recurrence recurrence);

  /// Returns the nodes that are resolved before `var`, in that order, which the
  /// caller may change.
  MutableArrayRef<VarId> getOperands(VarId var) { return nodes[var].operands; }
  /// Returns the nodes that what was stated about `var` refers to.
  SmallVector<VarId> getMentions(VarId var) const;

  //===--------------------------------------------------------------------===//
  // Asking questions
  //===--------------------------------------------------------------------===//

  /// Makes what was stated so far usable for questions about `roots`.
  void resolve(ArrayRef<VarId> roots);
  /// Like `resolve`, but with no summaries and no elimination. Returns true if
  /// nothing was left out, which a later `resolve` would otherwise add.
  bool resolveQuickly(ArrayRef<VarId> roots);

  /// Returns the viewpoint from which all of `roots` are defined.
  Viewpoint getViewpoint(ArrayRef<VarId> roots) const;
  /// Returns a short form that equals `var`.
  LinearForm getForm(VarId var) const;
  /// Substitutes every definition, however long.
  MaybeForm expand(const LinearForm &form) const;
  /// Returns what `var` stands for, if it was made for a nonlinear operation.
  const Operation *getOperation(VarId var) const {
    return nodes[var].operation ? &*nodes[var].operation : nullptr;
  }

  /// Returns the facts of the `limit` nodes that are nearest to the roots. With
  /// `allDefinitions`, substituted nodes get an equality too.
  System gather(const Viewpoint &view, size_t limit = SIZE_MAX,
                bool allDefinitions = false);

  /// Bounds `form`. Tries case by case unless `isEnough` accepts the result.
  Interval getRange(const Viewpoint &view, const MaybeForm &form,
                    function_ref<bool(const Interval &)> isEnough);
  /// Returns true if `form >= 0` is proved.
  bool isNonNegative(const Viewpoint &view, const MaybeForm &form);

  /// The elimination work that is left for summaries and for questions, in
  /// terms written. They are apart so that the first cannot starve the second.
  struct Budget {
    int64_t summaries = 4'000'000;
    int64_t questions = 4'000'000;
  } budget;

private:
  /// A resolved `Alternative`.
  struct Case {
    LinearForm value;
    /// Extends the viewpoint of the node to where this case is taken.
    SmallVector<VarId, 2> roots;
    System guards;
  };

  /// What one iteration of a loop does, whichever it is.
  struct Drift {
    /// The ranges of `next - current`, `next - init` and `next`.
    Interval step, fromInit, next;
  };

  struct Node {
    Region *scope = nullptr;
    /// Whether the node is defined wherever its operands are.
    bool followsOperands = false;
    /// The nodes that are resolved before this one.
    SmallVector<VarId, 4> operands;

    SmallVector<Statement, 1> statements;
    SmallVector<Alternative, 0> alternatives;
    /// At most one of each; vectors keep the node small.
    SmallVector<Recurrence, 0> recurrence;
    SmallVector<Drift, 0> drift;
    std::optional<Operation> operation;

    /// The rest is valid if `epoch` is that of the graph.
    unsigned epoch = 0;
    /// Greater than that of each operand; zero while those are being resolved.
    unsigned rank = 0;
    /// Whether a cycle used the node before it was resolved.
    bool pinned = false;
    MaybeForm definition;
    System facts;
    SmallVector<Case, 0> cases;
    /// Outer nodes that only the regions of the op use.
    SmallVector<VarId, 0> captures;

    /// The last call to `gather` that reached the node, or saw it in a fact.
    unsigned reached = 0, usedInFact = 0;
  };

  // FactGraph.cpp
  Node &edit(VarId var);
  /// Returns true if costly work is to be left for a later `resolve`.
  bool skipIfQuick() {
    stale |= isQuick;
    return isQuick;
  }
  void addOperands(VarId var, const Expr &expr);
  void resolveOperandsFirst(VarId root);
  void resolveNode(VarId var);
  void define(VarId var, const MaybeForm &form);
  void addFacts(VarId var, const MaybeForm &form, const Interval &range);
  bool canAlwaysHold(VarId var, const System &known);
  Interval getRangeByCase(const Viewpoint &view, const MaybeForm &form,
                          function_ref<bool(const Interval &)> isEnough,
                          unsigned depth);

  // Linearization.cpp
  LinearForm linearize(VarId owner, const Expr &expr);
  MaybeForm linearize(VarId owner, Operation operation);
  MaybeForm multiply(const LinearForm &lhs, const LinearForm &rhs);
  MaybeForm floorDivide(const MaybeForm &dividend, int64_t divisor);
  MaybeForm divideExactly(const LinearForm &dividend,
                          const LinearForm &divisor);
  LinearForm getOpaque(Operation operation);
  VarId addResolvedNode(Region *scope);

  // Summaries.cpp
  Viewpoint getViewpointInside(VarId var, ArrayRef<VarId> inner) const;
  void findCaptures(VarId var);
  SmallVector<LinearForm> findReferences(VarId var, ArrayRef<System> systems);
  void summarizeAlternatives(VarId var);
  Drift measureDrift(VarId var);
  void summarizeRecurrence(VarId var);

  std::deque<Node> nodes;
  std::map<Operation, VarId> operations;
  /// Loop-carried arguments whose loop body is still to be measured.
  SmallVector<VarId> unmeasured;
  unsigned epoch = 1, lastRank = 0, lastGather = 0;
  /// Whether something was learned about a node after it was resolved.
  bool stale = false;
  bool isQuick = false;
  bool assumePositiveModulus;
};

/// Returns the variables of `expr`.
inline auto getVars(const Expr &expr) {
  return llvm::map_range(
      llvm::make_filter_range(expr,
                              [](const Token &token) {
                                return token.kind == AffineExprKind::SymbolId;
                              }),
      [](const Token &token) { return static_cast<VarId>(token.payload); });
}

} // namespace value_bounds
} // namespace mlir

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_FACTGRAPH_H
