//===- Engine.cpp - The state behind a constraint set ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Engine.h"

#include "Elements.h"
#include "Resolver.h"
#include "TraitRules.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Interfaces/ValueBoundsDialectInterface.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// The number of values that a query looks at for its first and its second
/// attempt, and the factor for each further one.
static constexpr size_t kNearestValues = 16, kNearbyValues = 64, kGrowth = 16;

/// The allowance of a query of low effort. It covers a clamp from both sides.
static constexpr int64_t kLowEffortValues = 4, kLowEffortChoices = 2;

/// The number of models that one query may run.
static constexpr int64_t kMaxModels = 250'000;

/// The most operands, or regions, of an op whose results a query at a place
/// looks into. Its limit on values would not keep it from being slow.
static constexpr unsigned kMaxPlaceOperands = 64;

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

Allowance Allowance::of(ValueBoundsConstraintSet::Effort effort) {
  using Effort = ValueBoundsConstraintSet::Effort;
  if (effort == Effort::Full)
    return {};
  if (effort == Effort::Low)
    return {kLowEffortValues, kLowEffortChoices, /*isThorough=*/false};
  return {/*values=*/0, /*choices=*/0, /*isThorough=*/false};
}

Engine::ConstraintSet
Engine::createSet(MLIRContext *context, Allowance allowance,
                  ConstraintSet::StopConditionFn stopCondition) {
  auto engine = std::make_unique<Engine>(/*isDense=*/false,
                                         /*assumePositiveModulus=*/false);
  engine->allowance = allowance;
  engine->graph.relatesOptionalChoices = allowance.isThorough;
  return ConstraintSet(context, std::move(stopCondition), std::move(engine));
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

VarId Engine::getVar(ConstraintSet &set, Value value,
                     std::optional<int64_t> dim) {
  auto it = set.valueDimToPosition.find(
      {value, dim.value_or(ConstraintSet::kIndexValue)});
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

Expr Engine::translate(ConstraintSet &set, const ConstraintSet::Variable &var) {
  SmallVector<Expr> operands;
  for (auto [value, dim] : var.mapOperands)
    operands.push_back(translate(set.getExpr(value, dim)));
  Expr tokens;
  appendTokens(tokens, var.map.getResult(0), [&](AffineExpr leaf) {
    tokens.append(operands[getInputPosition(leaf, var.map.getNumDims())]);
  });
  // An operand that the map ignores still tells which loops are running.
  for (auto [pos, operand] : llvm::enumerate(operands)) {
    if (var.map.isFunctionOfSymbol(pos))
      continue;
    tokens.append(operand);
    tokens.append({{AffineExprKind::Constant, 0},
                   {AffineExprKind::Mul},
                   {AffineExprKind::Add}});
  }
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

Viewpoint Engine::getViewpoint(VarId query) const {
  Viewpoint view(graph, query);
  view.splitsCases = view.usesSizes = allowance.isThorough;
  if (graph[query].followsOperands)
    llvm::append_range(view.subjects, graph[query].operands);
  return view;
}

bool Engine::admitOptionalModel() {
  if (!current)
    return true;
  Origin &origin = getOrigin(*current);
  // Any other value was paid for when it was reached.
  if (std::exchange(origin.hasOptionalModel, true) || !origin.isBasic)
    return allowance.values >= 0;
  return --allowance.values >= 0;
}

AffineExpr Engine::addElement(ConstraintSet &set, Value tensor,
                              unsigned width) {
  int64_t pos = set.insert(/*isSymbol=*/true);
  AffineExpr element = set.getPosExpr(pos);
  if (width && isAtPlace()) {
    VarId var = columns[pos];
    graph[var].width = width;
    graph[var].isElement = true;
    getOrigin(var).value = tensor;
    getOrigin(var).element = element;
  }
  return element;
}

/// Returns true if what was stated about `var` could limit its operands.
static bool mayLimitOperands(VarId var, const Node &node) {
  return !node.alternativesCoverAll || node.statements.size() > 1 ||
         (!node.statements.empty() && node.statements.front().lhs != var);
}

static bool mayBeSpeculated(Operation *op) {
  // Asking an op with regions would walk them.
  return op->getNumRegions() ? isa<ConditionallySpeculatable>(op)
                             : isSpeculatable(op);
}

void Engine::visit(ConstraintSet &set, VarId var) {
  getOrigin(var).visited = true;
  Value value = getOrigin(var).value;
  std::optional<int64_t> dim = getOrigin(var).dim;
  if (!value)
    return;

  --activity.modelsLeft;
  llvm::SaveAndRestore nesting(activity.nesting, activity.nesting + 1);
  llvm::SaveAndRestore<std::optional<VarId>> running(current, var);
  if (AffineExpr element = getOrigin(var).element)
    return populateSomeElement(set, var, element, value);
  if (addPremises)
    addPremises(var, value);
  // An integer cannot be an operand of a bound.
  bool isInteger = graph[var].isInteger;
  if (!isInteger && set.stopCondition && set.stopCondition(value, dim, set)) {
    getOrigin(var).stopped = true;
    return;
  }

  Operation *owner = value.getDefiningOp();
  if (Block *block = owner ? nullptr : value.getParentBlock())
    owner = block->getParent() && block->isEntryBlock() ? block->getParentOp()
                                                        : nullptr;
  if (isAtPlace() && owner && isa<OpResult>(value) &&
      std::max(owner->getNumOperands(), owner->getNumRegions()) >
          kMaxPlaceOperands)
    return;
  if (isInteger) {
    if (const auto *interface = ValueBoundsDialectInterface::lookup(owner))
      interface->populateBoundsForInteger(owner, value, set);
  } else if (auto model = dyn_cast_or_null<ValueBoundsOpInterface>(owner)) {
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
  auto result = dyn_cast<OpResult>(value);
  if (!result)
    return;
  Node &node = graph[var];
  if (dim && node.statements.empty() && node.alternatives.empty() &&
      node.recurrence.empty())
    populateFromTraits(result, *dim, set);
  node.mayBeSpeculated =
      mayLimitOperands(var, node) && mayBeSpeculated(result.getOwner());
  const Origin &origin = getOrigin(var);
  if (node.alternatives.empty() || !origin.hasOptionalModel ||
      ++numChoices <= allowance.choices)
    return;
  node.alternatives.clear();
  if (allowance.choices == 0 || node.statements.empty()) {
    node.statements.clear();
    node.operands.clear();
  }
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
  MutableArrayRef<VarId> operands = graph[var].operands;
  if (operands.size() < 2)
    return;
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

/// Returns true if `node` needs `operand` for more than a guard or a trip
/// count.
static bool isComputedFrom(const Node &node, VarId operand) {
  auto has = [&](const Expr &expr) {
    return llvm::is_contained(getVars(expr), operand);
  };
  for (const Recurrence &recurrence : node.recurrence)
    if (recurrence.iterations && has(*recurrence.iterations))
      return has(recurrence.init) || has(recurrence.next);
  // Only a choice between a few values has guards.
  if (node.alternatives.size() > 4 || !node.needsSummary() ||
      !node.recurrence.empty())
    return true;
  return llvm::any_of(node.alternatives, [&](const Alternative &alternative) {
    return has(alternative.value);
  });
}

/// Visits, breadth first, up to `limit` nodes. Without `entersLoops`, goes no
/// further than a size that a loop carries.
Engine::Remainder Engine::explore(ConstraintSet &set, ArrayRef<VarId> roots,
                                  size_t limit, bool entersLoops) {
  if (activity.nesting >= kMaxNesting)
    return {};

  unsigned exploration = ++lastExploration;
  SmallVector<VarId, 2 * kNearestValues> queue;
  auto push = [&](VarId var, bool isBasic) {
    Origin &origin = getOrigin(var);
    // A node is queued once more if a basic path to it is found later.
    bool isPromoted = isBasic && !std::exchange(origin.isBasic, true);
    if (isPromoted || (!origin.explored && origin.queued != exploration)) {
      origin.queued = exploration;
      queue.push_back(var);
    }
  };
  for (VarId root : roots)
    push(root, /*isBasic=*/true);
  Remainder remainder;
  for (size_t i = 0; i < queue.size(); ++i) {
    if (activity.modelsLeft <= 0)
      return {};
    if (i == limit) {
      auto isBasic = [&](VarId var) { return getOrigin(var).isBasic; };
      return {true, remainder.basicValues ||
                        llvm::any_of(llvm::drop_begin(queue, i), isBasic)};
    }
    VarId var = queue[i];
    if (!getOrigin(var).visited) {
      if (!getOrigin(var).isBasic && getOrigin(var).value &&
          --allowance.values < 0)
        continue;
      visit(set, var);
      sortOperands(var);
    }
    Node &node = graph[var];
    node.isOptional =
        !getOrigin(var).isBasic || getOrigin(var).hasOptionalModel;
    if (!entersLoops && node.isSize && !node.recurrence.empty()) {
      remainder = {true, remainder.basicValues || !node.isOptional};
      continue;
    }
    for (VarId operand : node.operands)
      push(operand, !node.isOptional && isComputedFrom(node, operand));
    for (const Recurrence &recurrence : node.recurrence)
      for (VarId next : getVars(recurrence.next))
        push(next, !node.isOptional);
    for (VarId premise : node.premises)
      push(premise, /*isBasic=*/false);
  }
  if (remainder.anyValues)
    return remainder;
  for (VarId var : queue)
    getOrigin(var).explored = true;
  // The running model is not finished, and may yet mention other values.
  if (current)
    getOrigin(*current).explored = false;
  return {};
}

/// Gives a query that no model has asked the whole allowance of models.
static void startActivity() {
  if (activity.nesting == 0)
    activity.modelsLeft = kMaxModels;
}

void Engine::analyze(ConstraintSet &set, ArrayRef<VarId> roots) {
  startActivity();
  explore(set, roots, SIZE_MAX);
  resolve(graph, roots);
}

void Engine::analyzeUntil(ConstraintSet &set, ArrayRef<VarId> roots,
                          function_ref<bool(Remainder)> isDecided) {
  assert(!current && "expected a question that no model of this set asks");
  startActivity();
  for (size_t limit = kNearestValues;;
       limit = limit < kNearbyValues ? kNearbyValues : limit * kGrowth) {
    Remainder remainder =
        explore(set, roots, limit, /*entersLoops=*/limit > kNearestValues);
    sketch(graph, roots);
    remainder.summaries = graph.isSketch;
    if (isDecided(remainder))
      return;
    // Summaries are dear, and seldom enough for the very first attempt.
    if (std::exchange(remainder.summaries, false) &&
        (limit > kNearestValues || !remainder.anyValues)) {
      resolve(graph, roots);
      if (isDecided(remainder))
        return;
    }
    if (!remainder.anyValues)
      return;
    forgetDerivations();
  }
}

void Engine::forgetDerivations() {
  // The loops were measured with only part of their bodies.
  for (VarId var = 0; var < graph.size(); ++var)
    graph[var].drift.clear();
  graph.isStale = true;
  graph.budget = {};
}

bool Engine::analyzeAt(ConstraintSet &set, ArrayRef<VarId> roots, Region *place,
                       size_t limit) {
  startActivity();
  if (graph.lastRank)
    forgetDerivations();
  bool isComplete = !explore(set, roots, limit).anyValues;
  resolveAt(graph, roots, place);
  return isComplete;
}

void Engine::exportFacts(ConstraintSet &set) {
  Viewpoint view(graph, roots);
  view.subjects.assign(roots.begin(), roots.end());
  GatherOptions options;
  options.allDefinitions = true;
  System system = gather(graph, view, options);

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
      const std::optional<Nonlinear> &operation = graph[term.var].nonlinear;
      if (operation && operation->isDivisionByConstant()) {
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
