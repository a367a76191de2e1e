//===- Queries.cpp - Bounds and comparisons of values ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Elimination.h"
#include "Explanation.h"
#include "Prover.h"
#include "SymbolicBound.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::value_bounds;
using presburger::BoundType;
using ComparisonOperator = ValueBoundsConstraintSet::ComparisonOperator;

/// Tells an observer of actions that `query` has the bound `bound`, if any.
template <typename BoundTy>
static void explainBound(MLIRContext *context, Engine &engine, VarId query,
                         BoundType type, const std::optional<BoundTy> &bound) {
  explain(context, engine, engine.getViewpoint(query),
          [&](raw_ostream &os, PrintFormFn print) {
            os << (type == BoundType::LB   ? "the lower bound of "
                   : type == BoundType::UB ? "the upper bound of "
                                           : "the value of ");
            print(engine.graph.getForm(query));
            if (bound)
              os << " is " << *bound;
            else
              os << " is unknown";
          });
}

//===----------------------------------------------------------------------===//
// Bounds
//===----------------------------------------------------------------------===//

LogicalResult ValueBoundsConstraintSet::computeBound(
    AffineMap &resultMap, ValueDimList &mapOperands, BoundType type,
    const Variable &var, StopConditionFn stopCondition, bool closedUB) {
  // A value inside a region that `var` is not in cannot be part of its bound.
  Context context;
  for (auto [value, dim] : var.mapOperands)
    context.enter(value.getParentRegion());
  ValueBoundsConstraintSet set =
      Engine::createSet(var.getContext(), Allowance(),
                        [&](Value value, std::optional<int64_t> dim,
                            ValueBoundsConstraintSet &set) {
                          return context.sees(value.getParentRegion()) &&
                                 stopCondition(value, dim, set);
                        });
  Engine &engine = *set.engine;
  VarId root = engine.addQuery(engine.translate(set, var));
  engine.analyze(set, root);

  mapOperands.clear();
  std::optional<SymbolicBound> bound = findSymbolicBound(
      var.getContext(), engine.graph, engine.getViewpoint(root), type, closedUB,
      [&](VarId other) { return engine.getOrigin(other).stopped; });
  explainBound(var.getContext(), engine, root, type,
               bound ? std::optional(bound->map) : std::nullopt);
  if (!bound)
    return failure();
  resultMap = bound->map;
  for (VarId operand : bound->operands)
    mapOperands.emplace_back(engine.getOrigin(operand).value,
                             engine.getOrigin(operand).dim);
  return success();
}

FailureOr<AffineMap> ValueBoundsConstraintSet::computeBoundInTermsOf(
    function_ref<Value()> getOperand, BoundType type, const Variable &var,
    bool closedUB) {
  VarId root = engine->addQuery(engine->translate(*this, var));
  engine->analyze(*this, root);
  Value operand = getOperand();
  std::optional<SymbolicBound> bound = findSymbolicBound(
      var.getContext(), engine->graph, engine->getViewpoint(root), type,
      closedUB, [&](VarId other) {
        return operand && engine->getOrigin(other).value == operand;
      });
  if (!bound)
    return failure();
  return AffineMap::get(0, operand ? 1 : 0, bound->map.getResult(0));
}

LogicalResult ValueBoundsConstraintSet::computeDependentBound(
    AffineMap &resultMap, ValueDimList &mapOperands, BoundType type,
    const Variable &var, ValueDimList dependencies, bool closedUB) {
  auto isDependency = [&](Value value, std::optional<int64_t> dim,
                          ValueBoundsConstraintSet &) {
    return llvm::is_contained(dependencies, std::pair(value, dim));
  };
  return computeBound(resultMap, mapOperands, type, var, isDependency,
                      closedUB);
}

namespace {
/// Finds out which values may change when one of `sources` does.
class Dependence {
public:
  explicit Dependence(ValueRange sources) : sources(sources) {}

  bool isDependent(Value root);

private:
  /// Adds what `value` is computed from to `inputs`, or returns false if
  /// `value` is a source or changes along with one.
  bool appendInputs(Value value, SmallVectorImpl<Value> &inputs) const;

  ValueRange sources;
  DenseSet<Value> independent;
};
} // namespace

bool Dependence::appendInputs(Value value,
                              SmallVectorImpl<Value> &inputs) const {
  if (llvm::is_contained(sources, value))
    return false;
  // Outside of the regions of the sources, those have no one value.
  if (llvm::none_of(sources, [&](Value source) {
        return source.getParentRegion()->isAncestor(value.getParentRegion());
      }))
    return true;

  Operation *op = value.getDefiningOp();
  if (auto arg = dyn_cast<BlockArgument>(value)) {
    Block *block = arg.getOwner();
    if (!block->isEntryBlock())
      return false;
    op = block->getParentOp();
    auto loop = dyn_cast<LoopLikeOpInterface>(op);
    if (!loop || !llvm::is_contained(loop.getRegionIterArgs(), arg)) {
      llvm::append_range(inputs, op->getOperands());
      return true;
    }
    // What a loop carries changes along with its induction variable.
    if (llvm::any_of(block->getArguments(), [&](Value other) {
          return llvm::is_contained(sources, other);
        }))
      return false;
  }
  // An op depends on what its regions capture too.
  op->walk([&](Operation *nested) {
    for (Value operand : nested->getOperands())
      if (!op->isAncestor(operand.getParentRegion()->getParentOp()))
        inputs.push_back(operand);
  });
  return true;
}

bool Dependence::isDependent(Value root) {
  SmallVector<Value> worklist = {root};
  DenseSet<Value> visited;
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    if (!independent.contains(value) && visited.insert(value).second &&
        !appendInputs(value, worklist))
      return true;
  }
  independent.insert(visited.begin(), visited.end());
  return false;
}

LogicalResult ValueBoundsConstraintSet::computeIndependentBound(
    AffineMap &resultMap, ValueDimList &mapOperands, BoundType type,
    const Variable &var, ValueRange independencies, bool closedUB) {
  Dependence dependence(independencies);
  auto isIndependent = [&](Value value, std::optional<int64_t>,
                           ValueBoundsConstraintSet &) {
    return !dependence.isDependent(value);
  };
  return computeBound(resultMap, mapOperands, type, var, isIndependent,
                      closedUB);
}

/// Returns the result of `map` if that is just a static size of a tensor.
static std::optional<int64_t> getStaticSize(AffineMap map,
                                            const ValueDimList &operands) {
  if (operands.size() != 1 || !isa<AffineSymbolExpr>(map.getResult(0)))
    return std::nullopt;
  auto [value, dim] = operands.front();
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type || *dim < 0 || *dim >= type.getRank() || type.isDynamicDim(*dim))
    return std::nullopt;
  return type.getDimSize(*dim);
}

/// Returns true if the basic facts that are nearest to `query` bound it.
static bool hasBasicBound(Engine &engine, VarId query, BoundType type) {
  GatherOptions options;
  options.onlyBasic = true;
  FactGraph &graph = engine.graph;
  System system = gather(graph, engine.getViewpoint(query), options);
  LinearForm form = graph.getForm(query);
  if (pickBound(getRangeTermByTerm(system, form), type, /*closedUB=*/true))
    return true;
  Interval range = getRange(system, form, graph.budget.questions);
  return range.contradictory || pickBound(range, type, /*closedUB=*/true);
}

FailureOr<int64_t> ValueBoundsConstraintSet::computeConstantBound(
    BoundType type, const Variable &var, StopConditionFn stopCondition,
    bool closedUB, Effort effort) {
  if (std::optional<int64_t> size = getStaticSize(var.map, var.mapOperands))
    if (std::optional<int64_t> bound =
            pickBound(Interval::point(*size), type, closedUB))
      return *bound;
  ValueBoundsConstraintSet set = Engine::createSet(
      var.getContext(), Allowance::of(effort), std::move(stopCondition));
  Engine &engine = *set.engine;
  VarId root = engine.addQuery(engine.translate(set, var));
  std::optional<int64_t> bound;
  engine.analyzeUntil(set, root, [&](Engine::Remainder remainder) {
    Interval range = findRange(engine.graph, engine.getViewpoint(root));
    if (std::optional<int64_t> found = pickBound(range, type, closedUB))
      bound = found;
    if (!bound || range.getPoint())
      return bound.has_value();
    // With few values in all, the tightest bound is cheap to have.
    if (!remainder.anyValues && effort == Effort::Full)
      return false;
    // An optional fact must not hide a tighter bound that lies further off.
    return (!remainder.basicValues && !remainder.summaries) ||
           hasBasicBound(engine, root, type);
  });
  explainBound(var.getContext(), engine, root, type, bound);
  if (!bound)
    return failure();
  return *bound;
}

FailureOr<int64_t> ValueBoundsConstraintSet::computeConstantDelta(
    Value value1, Value value2, std::optional<int64_t> dim1,
    std::optional<int64_t> dim2, Effort effort) {
  AffineExpr first, second;
  bindDims(value1.getContext(), first, second);
  return computeConstantBound(BoundType::EQ,
                              Variable(AffineMap::get(2, 0, first - second),
                                       {{value1, dim1}, {value2, dim2}}),
                              /*stopCondition=*/nullptr, /*closedUB=*/false,
                              effort);
}

//===----------------------------------------------------------------------===//
// Comparisons
//===----------------------------------------------------------------------===//

/// Returns true if the question of `view` is proved to compare to zero as `cmp`
/// says.
static bool proves(FactGraph &graph, const Viewpoint &view,
                   ComparisonOperator cmp) {
  LinearForm form = graph.getForm(view.roots.front());
  switch (cmp) {
  case ComparisonOperator::LT:
    return proveNonNegative(graph, view, -form - 1);
  case ComparisonOperator::LE:
    return proveNonNegative(graph, view, -form);
  case ComparisonOperator::EQ:
    return proveNonNegative(graph, view, form) &&
           proveNonNegative(graph, view, -form);
  case ComparisonOperator::GT:
    return proveNonNegative(graph, view, form - 1);
  case ComparisonOperator::GE:
    return proveNonNegative(graph, view, form);
  }
  llvm_unreachable("unknown comparison operator");
}

/// Returns the first of `candidates` that is proved to relate `lhs` to `rhs`.
static std::optional<ComparisonOperator>
findRelation(ValueBoundsConstraintSet &set,
             const ValueBoundsConstraintSet::Variable &lhs,
             ArrayRef<ComparisonOperator> candidates,
             const ValueBoundsConstraintSet::Variable &rhs) {
  Engine &engine = Engine::of(set);
  Expr difference = engine.translate(set, lhs);
  difference.append(engine.translate(set, rhs));
  difference.append({{AffineExprKind::Constant, -1},
                     {AffineExprKind::Mul},
                     {AffineExprKind::Add}});
  VarId root = engine.addQuery(std::move(difference));

  std::optional<ComparisonOperator> relation;
  auto isDecided = [&](Engine::Remainder) {
    Viewpoint view = engine.getViewpoint(root);
    view.usesProducts = view.splitsCases;
    const auto *it = llvm::find_if(candidates, [&](ComparisonOperator cmp) {
      return proves(engine.graph, view, cmp);
    });
    if (it != candidates.end())
      relation = *it;
    return relation.has_value();
  };
  // A model goes on to use what was populated for it.
  if (engine.current) {
    engine.analyze(set, root);
    isDecided({});
  } else {
    engine.analyzeUntil(set, root, isDecided);
  }
  explain(lhs.getContext(), engine, engine.getViewpoint(root),
          [&](raw_ostream &os, PrintFormFn print) {
            const char *signs[] = {" < 0", " <= 0", " == 0", " > 0", " >= 0"};
            os << (relation ? "proved " : "could not prove ");
            print(engine.graph.getForm(root));
            os << signs[relation.value_or(candidates.front())];
          });
  return relation;
}

bool ValueBoundsConstraintSet::populateAndCompare(const Variable &lhs,
                                                  ComparisonOperator cmp,
                                                  const Variable &rhs) {
  if (engine->current)
    return findRelation(*this, lhs, cmp, rhs).has_value();
  // A derived class may have added constraints of its own to `cstr`.
  int64_t lhsPos = insert(lhs, /*isSymbol=*/false);
  int64_t rhsPos = insert(rhs, /*isSymbol=*/false);
  processWorklist();
  return comparePos(lhsPos, cmp, rhsPos);
}

bool ValueBoundsConstraintSet::compare(const Variable &lhs,
                                       ComparisonOperator cmp,
                                       const Variable &rhs, Effort effort) {
  if (lhs.map == rhs.map && lhs.mapOperands == rhs.mapOperands)
    return cmp != LT && cmp != GT;
  ValueBoundsConstraintSet set =
      Engine::createSet(lhs.getContext(), Allowance::of(effort));
  return findRelation(set, lhs, cmp, rhs).has_value();
}

/// Returns the relations that each rule out `cmp`.
static SmallVector<ComparisonOperator, 3> getOpposites(ComparisonOperator cmp) {
  switch (cmp) {
  case ComparisonOperator::LT:
    return {ComparisonOperator::GE};
  case ComparisonOperator::LE:
    return {ComparisonOperator::GT};
  case ComparisonOperator::EQ:
    return {ComparisonOperator::LT, ComparisonOperator::GT};
  case ComparisonOperator::GT:
    return {ComparisonOperator::LE};
  case ComparisonOperator::GE:
    return {ComparisonOperator::LT};
  }
  llvm_unreachable("unknown comparison operator");
}

FailureOr<bool> ValueBoundsConstraintSet::strongCompare(const Variable &lhs,
                                                        ComparisonOperator cmp,
                                                        const Variable &rhs,
                                                        Effort effort) {
  if (lhs.map == rhs.map && lhs.mapOperands == rhs.mapOperands)
    return cmp != LT && cmp != GT;
  SmallVector<ComparisonOperator, 3> candidates = {cmp};
  candidates.append(getOpposites(cmp));
  ValueBoundsConstraintSet set =
      Engine::createSet(lhs.getContext(), Allowance::of(effort));
  std::optional<ComparisonOperator> relation =
      findRelation(set, lhs, candidates, rhs);
  if (!relation)
    return failure();
  return relation == cmp;
}

FailureOr<bool> ValueBoundsConstraintSet::areEqual(const Variable &var1,
                                                   const Variable &var2,
                                                   Effort effort) {
  if (var1.map.isSingleConstant() && var2.map.isSingleConstant())
    return var1.map.getResult(0) == var2.map.getResult(0);
  return strongCompare(var1, EQ, var2, effort);
}
