//===- Engine.cpp - The state behind a constraint set ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine.h"

#include "TraitRules.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// The number of values that a query looks at before it first tries to answer.
static constexpr size_t kNearbyValues = 32;

/// The number of models that one query may run.
static constexpr int64_t kMaxModels = 250'000;

/// How deep models that ask questions of their own may nest.
static constexpr unsigned kMaxNesting = 128;

namespace {
/// A model may start a query of its own with a static function, which makes a
/// new set. The limits are per thread so that they cover those too.
struct Activity {
  unsigned nesting = 0;
  int64_t modelsLeft = 0;
};
} // namespace
static thread_local Activity activity;

Engine::Set Engine::createSet(MLIRContext *context,
                              Set::StopConditionFn stopCondition) {
  return Set(context, std::move(stopCondition),
             std::make_unique<Engine>(/*isDense=*/false,
                                      /*assumePositiveModulus=*/false));
}

Engine::Origin &Engine::getOrigin(VarId var) {
  if (origins.size() < graph.size())
    origins.resize(graph.size());
  return origins[var];
}

/// Appends `expr` to `tokens`, with `appendLeaf` spelling dims and symbols.
static void appendTokens(Expr &tokens, AffineExpr expr,
                         function_ref<void(AffineExpr)> appendLeaf) {
  // Sums lean to the left, so do not recurse on that side.
  SmallVector<AffineBinaryOpExpr> spine;
  while (auto binary = dyn_cast<AffineBinaryOpExpr>(expr)) {
    spine.push_back(binary);
    expr = binary.getLHS();
  }
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    tokens.push_back({AffineExprKind::Constant, constant.getValue()});
  else
    appendLeaf(expr);
  for (AffineBinaryOpExpr binary : llvm::reverse(spine)) {
    appendTokens(tokens, binary.getRHS(), appendLeaf);
    tokens.push_back({binary.getKind()});
  }
}

static unsigned getInputPosition(AffineExpr leaf, unsigned numDims) {
  if (auto dim = dyn_cast<AffineDimExpr>(leaf))
    return dim.getPosition();
  return numDims + cast<AffineSymbolExpr>(leaf).getPosition();
}

VarId Engine::getVar(Set &set, Value value, std::optional<int64_t> dim) {
  auto it =
      set.valueDimToPosition.find({value, dim.value_or(Set::kIndexValue)});
  int64_t pos =
      it != set.valueDimToPosition.end() ? it->second : set.insert(value, dim);
  return columns[pos];
}

Expr Engine::translate(AffineExpr expr) const {
  Expr tokens;
  appendTokens(tokens, expr, [&](AffineExpr leaf) {
    tokens.push_back(
        {AffineExprKind::SymbolId, columns[getInputPosition(leaf, numDims)]});
  });
  return tokens;
}

Expr Engine::translate(Set &set, const Set::Variable &var) {
  SmallVector<Expr> operands;
  for (auto [value, dim] : var.mapOperands)
    operands.push_back(translate(set.getExpr(value, dim)));
  Expr tokens;
  appendTokens(tokens, var.map.getResult(0), [&](AffineExpr leaf) {
    tokens.append(operands[getInputPosition(leaf, var.map.getNumDims())]);
  });
  return tokens;
}

VarId Engine::addQuery(Expr expr) {
  if (!current)
    return graph.addQuery(std::move(expr));
  // The op has started to run, but maybe none of its regions.
  Value value = getOrigin(*current).value;
  Operation *op = value.getDefiningOp();
  if (!op)
    op = value.getParentBlock()->getParentOp();
  return graph.addQuery(std::move(expr), op ? op->getParentRegion() : nullptr);
}

void Engine::visit(Set &set, VarId var) {
  getOrigin(var).visited = true;
  Value value = getOrigin(var).value;
  std::optional<int64_t> dim = getOrigin(var).dim;
  if (!value)
    return;

  --activity.modelsLeft;
  llvm::SaveAndRestore nesting(activity.nesting, activity.nesting + 1);
  llvm::SaveAndRestore<std::optional<VarId>> running(current, var);
  if (set.stopCondition && set.stopCondition(value, dim, set)) {
    getOrigin(var).stopped = true;
    return;
  }

  Operation *owner = value.getDefiningOp();
  if (Block *block = owner ? nullptr : value.getParentBlock())
    owner = block->getParent() && block->isEntryBlock() ? block->getParentOp()
                                                        : nullptr;
  if (auto model = dyn_cast_or_null<ValueBoundsOpInterface>(owner)) {
    if (dim)
      model.populateBoundsForShapedValueDim(value, *dim, set);
    else
      model.populateBoundsForIndexValue(value, set);
    // An operand may have cancelled out of what was stated, as in `%x - %x`.
    if (!dim && owner->getNumRegions() == 0)
      for (Value operand : owner->getOperands())
        if (set.isMapped(operand))
          graph.addOperand(var, columns[set.getPos(operand)]);
  }
  if (auto result = dyn_cast<OpResult>(value); result && dim)
    populateFromTraits(result, *dim, set);
}

/// Returns true if `lhs` comes before `rhs`, which is in the same block.
static bool isBeforeInBlock(Value lhs, Value rhs) {
  Operation *left = lhs.getDefiningOp(), *right = rhs.getDefiningOp();
  if (left != right)
    return !left || (right && left->isBeforeInBlock(right));
  if (left)
    return cast<OpResult>(lhs).getResultNumber() <
           cast<OpResult>(rhs).getResultNumber();
  return cast<BlockArgument>(lhs).getArgNumber() <
         cast<BlockArgument>(rhs).getArgNumber();
}

/// Puts the operands of `var` in the order of the IR. Their order decides which
/// values are near, and which choice is taken apart first, so it must not
/// follow the order in which they were named.
void Engine::sortOperands(VarId var) {
  // Outer blocks come first. Blocks of one depth stay as they were named.
  llvm::SmallDenseMap<Block *, std::pair<unsigned, unsigned>, 4> places;
  auto getBlock = [&](VarId operand) -> Block * {
    Value value = getOrigin(operand).value;
    return value ? value.getParentBlock() : nullptr;
  };
  MutableArrayRef<VarId> operands = graph.getOperands(var);
  for (VarId operand : operands)
    places.try_emplace(getBlock(operand), 0, places.size());
  if (places.size() > 1) {
    for (auto &[block, place] : places)
      for (Block *outer = block; outer; ++place.first)
        outer =
            outer->getParentOp() ? outer->getParentOp()->getBlock() : nullptr;
  }
  llvm::sort(operands, [&](VarId a, VarId b) {
    Block *left = getBlock(a), *right = getBlock(b);
    if (left != right)
      return places[left] < places[right];
    if (!left)
      return a < b;
    const Origin &lhs = getOrigin(a), &rhs = getOrigin(b);
    return lhs.value == rhs.value ? lhs.dim < rhs.dim
                                  : isBeforeInBlock(lhs.value, rhs.value);
  });
}

/// Visits, breadth first, up to `limit` nodes. Returns true if that was all.
bool Engine::explore(Set &set, ArrayRef<VarId> roots, size_t limit) {
  if (activity.nesting == 0)
    activity.modelsLeft = kMaxModels;
  if (activity.nesting >= kMaxNesting)
    return true;

  unsigned exploration = ++lastExploration;
  SmallVector<VarId, kNearbyValues> queue;
  auto push = [&](VarId var) {
    Origin &origin = getOrigin(var);
    if (!origin.explored &&
        std::exchange(origin.queued, exploration) != exploration)
      queue.push_back(var);
  };
  llvm::for_each(roots, push);
  for (size_t i = 0; i < queue.size(); ++i) {
    if (activity.modelsLeft <= 0)
      return true;
    if (i == limit)
      return false;
    if (!getOrigin(queue[i]).visited) {
      visit(set, queue[i]);
      sortOperands(queue[i]);
    }
    llvm::for_each(graph.getMentions(queue[i]), push);
  }
  for (VarId var : queue)
    getOrigin(var).explored = true;
  // The running model is not finished, and may yet mention other values.
  if (current)
    getOrigin(*current).explored = false;
  return true;
}

void Engine::analyze(Set &set, ArrayRef<VarId> roots) {
  explore(set, roots, SIZE_MAX);
  graph.resolve(roots);
}

bool Engine::analyzeUntil(Set &set, ArrayRef<VarId> roots,
                          function_ref<bool()> isDecided) {
  bool sawAll = explore(set, roots, kNearbyValues);
  bool usedAll = graph.resolveQuickly(roots);
  if (isDecided())
    return true;
  if (sawAll && usedAll)
    return false;
  explore(set, roots, SIZE_MAX);
  graph.resolve(roots);
  return isDecided();
}

bool Engine::proves(const Viewpoint &view, const MaybeForm &difference,
                    Set::ComparisonOperator cmp) {
  switch (cmp) {
  case Set::LT:
    return graph.isNonNegative(view, difference * -1 - 1);
  case Set::LE:
    return graph.isNonNegative(view, difference * -1);
  case Set::EQ:
    return graph.isNonNegative(view, difference) &&
           graph.isNonNegative(view, difference * -1);
  case Set::GT:
    return graph.isNonNegative(view, difference - 1);
  case Set::GE:
    return graph.isNonNegative(view, difference);
  }
  llvm_unreachable("unknown comparison operator");
}

void Engine::exportFacts(Set &set) {
  Viewpoint view = graph.getViewpoint(roots);
  System system = graph.gather(view, SIZE_MAX, /*allDefinitions=*/true);

  // A node without a column gets an anonymous one, or a local one if it is the
  // quotient of a division. Local columns come last.
  DenseMap<VarId, unsigned> positions;
  for (auto [pos, var] : llvm::enumerate(columns))
    positions[var] = pos;
  SmallVector<VarId> locals;
  for (const Constraint &row : system) {
    for (Term term : row.form.terms) {
      if (!positions.try_emplace(term.var).second)
        continue;
      const FactGraph::Operation *operation = graph.getOperation(term.var);
      if (operation && operation->rhs.isConstant()) {
        locals.push_back(term.var);
      } else {
        positions[term.var] = set.insert(/*isSymbol=*/true);
        columns.back() = term.var;
      }
    }
  }
  for (VarId var : locals)
    positions[var] = set.cstr.appendVar(presburger::VarKind::Local);

  for (const auto &[form, isEquality] : system) {
    SmallVector<int64_t> row(set.cstr.getNumCols(), 0);
    for (Term term : form.terms)
      row[positions[term.var]] = term.coeff;
    row.back() = form.constant;
    if (isEquality)
      set.cstr.addEquality(row);
    else
      set.cstr.addInequality(row);
  }
  set.cstr.removeTrivialRedundancy();
}
