//===- Queries.cpp - Bounds and comparisons of values ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine.h"
#include "SymbolicBound.h"

#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::value_bounds;
using presburger::BoundType;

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
  ValueBoundsConstraintSet set = Engine::createSet(
      var.getContext(), [&](Value value, std::optional<int64_t> dim,
                            ValueBoundsConstraintSet &set) {
        return context.sees(value.getParentRegion()) &&
               stopCondition(value, dim, set);
      });
  Engine &engine = *set.engine;
  VarId root = engine.addQuery(engine.translate(set, var));
  engine.analyze(set, root);

  mapOperands.clear();
  std::optional<SymbolicBound> bound = findSymbolicBound(
      var.getContext(), engine.graph, root, type, closedUB,
      [&](VarId other) { return engine.getOrigin(other).stopped; });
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
      var.getContext(), engine->graph, root, type, closedUB, [&](VarId other) {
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

/// Returns `sources` and the values that may change when one of them does.
static DenseSet<Value> findDependents(ValueRange sources) {
  DenseSet<Value> dependents;
  SmallVector<Value> worklist;
  auto add = [&](ValueRange values) {
    for (Value value : values)
      if (dependents.insert(value).second)
        worklist.push_back(value);
  };
  auto addCarried = [&](Operation *op) {
    if (auto loop = dyn_cast_or_null<LoopLikeOpInterface>(op))
      add(loop.getRegionIterArgs());
  };
  add(sources);
  // What a loop carries changes along with its induction variable.
  for (Value source : sources)
    if (auto arg = dyn_cast<BlockArgument>(source))
      addCarried(arg.getOwner()->getParentOp());

  DenseSet<Operation *> users, parents;
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    for (Operation *user : value.getUsers()) {
      if (!users.insert(user).second)
        continue;
      add(user->getResults());
      for (Region &region : user->getRegions())
        if (!region.empty())
          add(region.getArguments());
      // A branch decides which values reach any block of its region.
      if (user->getNumSuccessors())
        for (Block &block : llvm::drop_begin(*user->getParentRegion()))
          add(block.getArguments());
      // An op depends on what its regions capture, and on what they yield.
      for (Operation *op = user; op->getParentOp(); op = op->getParentOp()) {
        bool yields = op == user && op->mightHaveTrait<OpTrait::IsTerminator>();
        if (op->getParentRegion() == value.getParentRegion() && !yields)
          break;
        if (parents.insert(op->getParentOp()).second) {
          add(op->getParentOp()->getResults());
          addCarried(op->getParentOp());
        }
        if (op->getParentRegion() == value.getParentRegion())
          break;
      }
    }
  }
  return dependents;
}

LogicalResult ValueBoundsConstraintSet::computeIndependentBound(
    AffineMap &resultMap, ValueDimList &mapOperands, BoundType type,
    const Variable &var, ValueRange independencies, bool closedUB) {
  DenseSet<Value> dependents = findDependents(independencies);
  auto isIndependent = [&](Value value, std::optional<int64_t>,
                           ValueBoundsConstraintSet &) {
    return !dependents.contains(value);
  };
  return computeBound(resultMap, mapOperands, type, var, isIndependent,
                      closedUB);
}

FailureOr<int64_t> ValueBoundsConstraintSet::computeConstantBound(
    BoundType type, const Variable &var, StopConditionFn stopCondition,
    bool closedUB) {
  ValueBoundsConstraintSet set =
      Engine::createSet(var.getContext(), std::move(stopCondition));
  Engine &engine = *set.engine;
  VarId root = engine.addQuery(engine.translate(set, var));
  std::optional<int64_t> bound;
  engine.analyzeUntil(set, root, [&] {
    bound = findConstantBound(engine.graph, root, type, closedUB);
    // Looking further could tighten a bound that is not exact.
    return bound &&
           (type == BoundType::EQ || engine.graph.getForm(root).isConstant());
  });
  if (!bound)
    return failure();
  return *bound;
}

FailureOr<int64_t>
ValueBoundsConstraintSet::computeConstantDelta(Value value1, Value value2,
                                               std::optional<int64_t> dim1,
                                               std::optional<int64_t> dim2) {
  AffineExpr first, second;
  bindDims(value1.getContext(), first, second);
  return computeConstantBound(BoundType::EQ,
                              Variable(AffineMap::get(2, 0, first - second),
                                       {{value1, dim1}, {value2, dim2}}));
}

//===----------------------------------------------------------------------===//
// Comparisons
//===----------------------------------------------------------------------===//

/// Returns the first of `candidates` that is proved to relate `lhs` to `rhs`.
static std::optional<ValueBoundsConstraintSet::ComparisonOperator>
findRelation(ValueBoundsConstraintSet &set,
             const ValueBoundsConstraintSet::Variable &lhs,
             ArrayRef<ValueBoundsConstraintSet::ComparisonOperator> candidates,
             const ValueBoundsConstraintSet::Variable &rhs) {
  Engine &engine = Engine::of(set);
  Expr difference = engine.translate(set, lhs);
  difference.append(engine.translate(set, rhs));
  difference.append({{AffineExprKind::Constant, -1},
                     {AffineExprKind::Mul},
                     {AffineExprKind::Add}});
  VarId root = engine.addQuery(std::move(difference));

  std::optional<ValueBoundsConstraintSet::ComparisonOperator> relation;
  auto isDecided = [&] {
    Viewpoint view = engine.graph.getViewpoint(root);
    const auto *it = llvm::find_if(candidates, [&](auto cmp) {
      return engine.proves(view, engine.graph.getForm(root), cmp);
    });
    if (it != candidates.end())
      relation = *it;
    return relation.has_value();
  };
  // A model goes on to use what was populated for it.
  if (engine.current) {
    engine.analyze(set, root);
    isDecided();
  } else {
    engine.analyzeUntil(set, root, isDecided);
  }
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
                                       const Variable &rhs) {
  if (lhs.map == rhs.map && lhs.mapOperands == rhs.mapOperands)
    return cmp != LT && cmp != GT;
  ValueBoundsConstraintSet set = Engine::createSet(lhs.getContext());
  return findRelation(set, lhs, cmp, rhs).has_value();
}

FailureOr<bool> ValueBoundsConstraintSet::areEqual(const Variable &var1,
                                                   const Variable &var2) {
  if (var1.map == var2.map && var1.mapOperands == var2.mapOperands)
    return true;
  if (var1.map.isSingleConstant() && var2.map.isSingleConstant())
    return var1.map.getResult(0) == var2.map.getResult(0);
  ValueBoundsConstraintSet set = Engine::createSet(var1.getContext());
  std::optional<ComparisonOperator> relation =
      findRelation(set, var1, {EQ, LT, GT}, var2);
  if (!relation)
    return failure();
  return relation == EQ;
}
