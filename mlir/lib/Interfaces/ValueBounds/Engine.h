//===- Engine.h - The state behind a constraint set -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The engine answers a question in four steps. Take `%end <= %n`, in
//
//   scf.for %i = %c0 to %n step %c8 {
//     %size = affine.min affine_map<(i)[n] -> (8, n - i)>(%i)[%n]
//     %end = arith.addi %i, %size : index
//
// Step 1, explore. The model of each value runs, nearest first, and states what
// holds where that value is defined. Each value has a node in a `FactGraph`:
//
//      end == i + size     size <= 8, size <= n - i     0 <= i < n
//
// Step 2, resolve. Operands first, statements become linear facts. A node that
// equals a short form is replaced with it, so the question is now whether
// `n - i - size >= 0`. A choice or a loop is summarized by facts about the
// values around it.
//
// Step 3, gather. The facts of the nodes that are sure to be defined are
// collected.
//
// Step 4, eliminate. Variables are removed until only the question's form is
// left, which has the range [0, inf).
//
// If the nearest values do not decide the question, the steps are repeated with
// many times more. So a question costs about as much as its proof is long, and
// one that has no proof as much as its backward slice. Nothing is kept from one
// question to the next, and no step recurses along use-def chains.
//
// An answer is right because each constraint that step 4 sees holds in every
// run that defines the values in the question:
//
// * Step 3 follows operands, which dominate their users, and never leads into a
//   branch or a loop body (Viewpoint.h).
// * A summary is the weakest of what holds in each case, or is proved by
//   induction over the iterations (Summaries.h).
// * An op that may have been speculated does not limit its operands
//   (Preconditions.h), and a result that looks like a hash is unknown
//   (Wrapping.h). That other arithmetic does not wrap is the one assumption.
// * Elimination only adds up constraints and rounds to integers. At an overflow
//   or a limit it drops one, which weakens the answer (Elimination.h).
//
// Each file includes only files from the rows below its own:
//
//   Place                         questions that name a place
//   Queries, Slices               the static functions of the constraint set
//   IntegerRules, SliceRules      helpers for models
//   Conditions
//   Explanation                   the facts behind an answer, for people
//   Engine                        step 1
//   TraitRules                    the sizes that follow from traits
//   Elements                      the elements of tensors
//   Resolver, SymbolicBound       step 2; bounds as affine maps
//   Summaries, Prover             choices and loops; step 4, case by case
//   Linearizer, Preconditions
//   Overflow                      results that are proved not to wrap
//   Products                      lemmas for step 4
//   Viewpoint, Wrapping           step 3
//   FactGraph, Elimination        storage; step 4
//   LinearForm
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_ENGINE_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_ENGINE_H

#include "Viewpoint.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

namespace mlir::value_bounds {

/// How far a question follows optional models.
struct Allowance {
  static Allowance of(ValueBoundsConstraintSet::Effort effort);

  /// The number of values to visit that have an optional model, or that only
  /// such a model leads to.
  int64_t values = std::numeric_limits<int64_t>::max();
  /// The number of those values whose alternatives are kept. With none, nor is
  /// anything else that an optional model says about a choice.
  int64_t choices = std::numeric_limits<int64_t>::max();
  /// Whether to relate those choices to other values, to go case by case, and
  /// to take the question's sizes to be in use.
  bool isThorough = true;
};

/// Walks the IR, and turns what the models say into a `FactGraph`.
///
/// Models and derived classes see variables as the columns of a constraint set,
/// whose positions can shift. They are translated to `VarId`s at once.
class Engine {
public:
  using ConstraintSet = ValueBoundsConstraintSet;

  /// With `isDense`, the set's `cstr` is kept filled for a derived class.
  Engine(bool isDense, bool assumePositiveModulus)
      : graph(assumePositiveModulus), isDense(isDense) {}

  /// Returns a set that is used only through its engine.
  static ConstraintSet
  createSet(MLIRContext *context, Allowance allowance = {},
            ConstraintSet::StopConditionFn stopCondition = nullptr);
  static Engine &of(ConstraintSet &set) { return *set.engine; }

  /// Returns the node of a value or dimension, adding a column if need be.
  VarId getVar(ConstraintSet &set, Value value, std::optional<int64_t> dim);
  /// Returns `expr`, whose dims and symbols are the columns.
  Expr translate(AffineExpr expr) const;
  /// Returns an expression for `var`, adding columns for its operands.
  Expr translate(ConstraintSet &set, const ConstraintSet::Variable &var);

  /// Adds a node for `expr`, where the running model or else the user asks.
  VarId addQuery(Expr expr);
  /// Returns the viewpoint of such a node.
  Viewpoint getViewpoint(VarId query) const;

  /// Marks the running model as optional, and returns true if it may go on.
  bool admitOptionalModel();

  /// Returns true unless the caller has asked for little effort.
  bool isThorough() const { return allowance.isThorough; }
  static bool hasStopCondition(ConstraintSet &set) {
    return bool(set.stopCondition);
  }

  /// Adds a column for some element, of `width` bits, of `tensor`.
  AffineExpr addElement(ConstraintSet &set, Value tensor, unsigned width);

  /// Runs the models of what `roots` depend on, and resolves them.
  void analyze(ConstraintSet &set, ArrayRef<VarId> roots);

  /// What an analysis has yet to look at.
  struct Remainder {
    bool anyValues = false;
    /// Values that no optional model stands in front of.
    bool basicValues = false;
    bool summaries = false;
  };
  /// Like `analyze`, but nearest values first, and only until `isDecided`.
  void analyzeUntil(ConstraintSet &set, ArrayRef<VarId> roots,
                    function_ref<bool(Remainder)> isDecided);

  /// Like `analyze`, for a question in `place` and the nearest `limit` values.
  /// Returns true if those were all. May be called again with a higher limit.
  bool analyzeAt(ConstraintSet &set, ArrayRef<VarId> roots, Region *place,
                 size_t limit);
  bool isAtPlace() const { return bool(addPremises); }
  /// At a place, gives a node that is visited the premises about its value.
  function_ref<void(VarId, Value)> addPremises;
  /// At a place, the ranges of the constant tensors that any query has read.
  DenseMap<Attribute, Interval> *elementRanges = nullptr;

  /// Adds to `set.cstr` what is known about `roots`.
  void exportFacts(ConstraintSet &set);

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
    bool hasOptionalModel = false;
    /// Whether a path with no optional model on it leads to the node.
    bool isBasic = false;
    /// The last call to `explore` that queued the node.
    unsigned queued = 0;
    /// For some element of `value`, its column.
    AffineExpr element = nullptr;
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
  Remainder explore(ConstraintSet &set, ArrayRef<VarId> roots, size_t limit,
                    bool entersLoops = true);
  void visit(ConstraintSet &set, VarId var);
  void sortOperands(VarId var);
  void forgetDerivations();

  Allowance allowance;
  int64_t numChoices = 0;
  SmallVector<Origin, 16> origins;
  unsigned lastExploration = 0;
};

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_ENGINE_H
