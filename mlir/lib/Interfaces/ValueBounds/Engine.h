//===- Engine.h - The state behind a constraint set -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_ENGINE_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_ENGINE_H

#include "FactGraph.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

namespace mlir::value_bounds {

/// Walks the IR, and turns what the models say into a `FactGraph`.
///
/// Models and derived classes see variables as the columns of a constraint set,
/// whose positions can shift. They are translated to `VarId`s at once.
class Engine {
public:
  using Set = ValueBoundsConstraintSet;

  /// With `isDense`, the set's `cstr` is kept filled for a derived class.
  Engine(bool isDense, bool assumePositiveModulus)
      : graph(assumePositiveModulus), isDense(isDense) {}

  /// Returns a set that is used only through its engine.
  static Set createSet(MLIRContext *context,
                       Set::StopConditionFn stopCondition = nullptr);
  static Engine &of(Set &set) { return *set.engine; }

  /// Returns the node of a value or dimension, adding a column if need be.
  VarId getVar(Set &set, Value value, std::optional<int64_t> dim);
  /// Returns `expr`, whose dims and symbols are the columns.
  Expr translate(AffineExpr expr) const;
  /// Returns an expression for `var`, adding columns for its operands.
  Expr translate(Set &set, const Set::Variable &var);

  /// Adds a node for `expr`, where the running model or else the user asks.
  VarId addQuery(Expr expr);

  /// Runs the models of what `roots` depend on, and resolves them.
  void analyze(Set &set, ArrayRef<VarId> roots);
  /// Like `analyze`, but calls `isDecided` early on, in case the values near
  /// the roots are enough as they are, and returns its last answer.
  bool analyzeUntil(Set &set, ArrayRef<VarId> roots,
                    function_ref<bool()> isDecided);

  /// Returns true if `lhs - rhs`, given as `difference`, is proved to compare
  /// to zero as `cmp` says.
  bool proves(const Viewpoint &view, const MaybeForm &difference,
              Set::ComparisonOperator cmp);

  /// Adds to `set.cstr` what is known about `roots`.
  void exportFacts(Set &set);

  /// What a node stands for in the IR.
  struct Origin {
    /// Null if the node is anonymous or needs no model.
    Value value;
    std::optional<int64_t> dim;
    bool visited = false;
    /// Whether everything that the node depends on is visited.
    bool explored = false;
    /// Whether the stop condition held.
    bool stopped = false;
    /// The last call to `explore` that queued the node.
    unsigned queued = 0;
  };
  Origin &getOrigin(VarId var);

  FactGraph graph;
  bool isDense;
  /// The node of each column, and the number of columns that are dims.
  SmallVector<VarId> columns;
  unsigned numDims = 0;
  /// The node whose model is running.
  std::optional<VarId> current;
  /// The nodes that a derived class has asked about.
  SmallVector<VarId> roots;

private:
  bool explore(Set &set, ArrayRef<VarId> roots, size_t limit);
  void visit(Set &set, VarId var);
  void sortOperands(VarId var);

  SmallVector<Origin, 8> origins;
  unsigned lastExploration = 0;
};

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_ENGINE_H
