//===- Place.cpp - Value bounds at a place --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A place keeps a stack of premises, indexed by the values that they mention. A
// query adds a node for a premise when it visits such a value, so it does not
// pay for those that have nothing to do with it.
//
// A premise comes from an op that dominates the place, and names values that
// dominate that op. None of them can have been defined anew since, so it holds
// for the values that the query sees. It need not have held in earlier
// iterations of the loops around the place; see Resolver.cpp.
//
//===----------------------------------------------------------------------===//

#include "mlir/Interfaces/ValueBoundsPlace.h"

#include "Conditions.h"
#include "Explanation.h"
#include "Prover.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::value_bounds;
using Variable = ValueBoundsPlace::Variable;

/// Of the premises about one value, how many of the first and of the last
/// count.
static constexpr size_t kOldestPremises = 2, kNewestPremises = 3;

/// The most values that one premise is found by.
static constexpr size_t kMaxKeys = 8;

/// The number of values that a query looks at in its first and second attempt,
/// and in its only one once patience has run out.
static constexpr size_t kNearValues = 24, kFarValues = 256, kFewValues = 10;

/// The work, in terms written, that attempts may do which stop short of their
/// backward slice and get no answer. Second attempts end when half is spent.
static constexpr int64_t kPatience = 600'000;
/// What each op that is passed adds to that, and what a node counts for.
static constexpr int64_t kPatiencePerOp = 50, kWorkPerNode = 8;

namespace {
struct Premise {
  /// Either a comparison, or else a value: an `i1` that is `outcome`, or a
  /// shaped value that has been used.
  std::optional<Comparison> comparison;
  Value value;
  bool outcome;
  Location loc;
  /// The values that it names, and then some that those are computed from.
  SmallVector<Value, 4> keys;
  size_t numNamed = 0;
};

/// The premises in force, by their positions, that one value leads to.
struct Mentions {
  SmallVector<unsigned, 2> direct, indirect;
};

/// Bounds a form over the variables of a question.
using RangeFn = function_ref<Interval(const MaybeForm &,
                                      function_ref<bool(const Interval &)>)>;
} // namespace

class ValueBoundsPlace::Impl {
public:
  explicit Impl(Arithmetic arithmetic) : arithmetic(arithmetic) {}

  void enter(Region &region);
  void pass(Operation *op);
  /// Drops all but the first `size` premises.
  void truncate(size_t size);
  void walk(Operation *root, function_ref<bool(Operation *)> callback);

  /// Calls `decide` with the forms of `vars` and ever more facts, until it
  /// returns true.
  void ask(ArrayRef<const Variable *> vars,
           function_ref<bool(ArrayRef<LinearForm>, RangeFn)> decide);
  /// Returns what the premises that compare just `lhs` and `rhs` allow.
  Order lookupOrder(const Variable &lhs, const Variable &rhs, bool isUnsigned);
  void forEachPremise(Value value, function_ref<void(unsigned)> callback);

  /// The op that the place is before.
  Operation *position = nullptr;
  SmallVector<Premise, 0> premises;
  /// The premise of each `i1` or used value.
  DenseMap<Value, unsigned> named;
  SmallVectorImpl<UsedFact> *usedFacts = nullptr;
  DominanceInfo dominance;

private:
  void add(Premises added, Location loc);
  void add(Value value, bool outcome, Location loc);
  void walk(Block &block, function_ref<bool(Operation *)> callback);
  AsmState &getNames();

  Arithmetic arithmetic;
  DenseMap<Value, Mentions> mentions;
  DenseMap<Attribute, Interval> elementRanges;
  int64_t patience = kPatience;
  std::optional<AsmState> names;
};

//===----------------------------------------------------------------------===//
// Premises
//===----------------------------------------------------------------------===//

/// Lets `premise` be found by the values that it names and by their operands. A
/// premise about `tensor.dim %t` is one about `%t` too.
static void findKeys(Premise &premise) {
  llvm::SmallSetVector<Value, kMaxKeys> keys;
  for (const Variable *side :
       {&premise.comparison->lhs, &premise.comparison->rhs})
    for (auto [value, dim] : side->getOperands())
      keys.insert(value);
  premise.numNamed = keys.size();
  for (size_t i = 0; i < keys.size() && i < premise.numNamed + 2; ++i) {
    Operation *op = keys[i].getDefiningOp();
    if (!op || op->getNumRegions() || isa<ShapedType>(keys[i].getType()))
      continue;
    for (Value operand : op->getOperands()) {
      Operation *source = operand.getDefiningOp();
      if (keys.size() < kMaxKeys &&
          !(source && source->hasTrait<OpTrait::ConstantLike>()))
        keys.insert(operand);
    }
  }
  premise.keys.assign(keys.begin(), keys.end());
}

void ValueBoundsPlace::Impl::add(Value value, bool outcome, Location loc) {
  if (named.try_emplace(value, premises.size()).second)
    premises.push_back({std::nullopt, value, outcome, loc});
}

void ValueBoundsPlace::Impl::add(Premises added, Location loc) {
  for (auto [condition, outcome] : added.conditions)
    add(condition, outcome, loc);
  for (Comparison &comparison : added.comparisons) {
    premises.push_back({std::move(comparison), Value(), true, loc});
    Premise &premise = premises.back();
    findKeys(premise);
    for (auto [i, key] : llvm::enumerate(premise.keys)) {
      Mentions &lists = mentions[key];
      (i < premise.numNamed ? lists.direct : lists.indirect)
          .push_back(premises.size() - 1);
    }
  }
}

void ValueBoundsPlace::Impl::truncate(size_t size) {
  for (; premises.size() > size; premises.pop_back()) {
    const Premise &premise = premises.back();
    if (premise.value)
      named.erase(premise.value);
    for (auto [i, key] : llvm::enumerate(premise.keys)) {
      Mentions &lists = mentions[key];
      (i < premise.numNamed ? lists.direct : lists.indirect).pop_back();
    }
  }
}

void ValueBoundsPlace::Impl::enter(Region &region) {
  Operation *op = region.getParentOp();
  if (const auto *interface = ValueBoundsDialectInterface::lookup(op)) {
    Premises added;
    interface->describeRegion(region, added);
    add(std::move(added), op->getLoc());
  }
}

void ValueBoundsPlace::Impl::pass(Operation *op) {
  patience += kPatiencePerOp;
  if (const auto *interface = ValueBoundsDialectInterface::lookup(op)) {
    Premises added;
    interface->describeCompletion(op, added);
    add(std::move(added), op->getLoc());
  }

  // An op with regions may only hand a value on.
  if (op->getNumRegions() || op->hasTrait<OpTrait::IsTerminator>())
    return;
  for (Value operand : op->getOperands()) {
    Operation *source = operand.getDefiningOp();
    const auto *interface = isa<ShapedType>(operand.getType())
                                ? ValueBoundsDialectInterface::lookup(source)
                                : nullptr;
    if (!interface || named.contains(operand) || isMemoryEffectFree(op))
      continue;
    Premises added;
    interface->describeUse(source, added);
    if (added.comparisons.empty())
      continue;
    add(operand, /*outcome=*/true, source->getLoc());
    add(std::move(added), source->getLoc());
  }
}

void ValueBoundsPlace::Impl::forEachPremise(
    Value value, function_ref<void(unsigned)> callback) {
  auto it = mentions.find(value);
  if (it == mentions.end())
    return;
  for (ArrayRef<unsigned> list :
       {ArrayRef(it->second.direct), ArrayRef(it->second.indirect)}) {
    ArrayRef<unsigned> newest = list.take_back(kNewestPremises);
    llvm::for_each(llvm::reverse(newest), callback);
    llvm::for_each(list.drop_back(newest.size()).take_front(kOldestPremises),
                   callback);
  }
}

//===----------------------------------------------------------------------===//
// Getting to a place
//===----------------------------------------------------------------------===//

ValueBoundsPlace::ValueBoundsPlace(Arithmetic arithmetic)
    : impl(std::make_unique<Impl>(arithmetic)) {}

ValueBoundsPlace::~ValueBoundsPlace() = default;

ValueBoundsPlace::ValueBoundsPlace(Operation *op, Arithmetic arithmetic)
    : ValueBoundsPlace(arithmetic) {
  impl->position = op;
  SmallVector<Operation *> path;
  while (op->getParentOp() && !mayBeGraphRegion(*op->getParentRegion())) {
    path.push_back(op);
    op = op->getParentOp();
    if (op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      break;
  }
  for (Operation *step : llvm::reverse(path)) {
    Block *block = step->getBlock();
    impl->enter(*block->getParent());
    SmallVector<Block *> dominators;
    if (!block->isEntryBlock())
      for (DominanceInfoNode *node = impl->dominance.getNode(block);
           node && node->getIDom(); node = node->getIDom())
        dominators.push_back(node->getIDom()->getBlock());
    for (Block *dominator : llvm::reverse(dominators))
      for (Operation &earlier : *dominator)
        impl->pass(&earlier);
    for (Operation &earlier :
         llvm::make_range(block->begin(), step->getIterator()))
      impl->pass(&earlier);
  }
}

void ValueBoundsPlace::Impl::walk(Block &block,
                                  function_ref<bool(Operation *)> callback) {
  for (Operation &op : block) {
    position = &op;
    if (callback(&op) && !op.hasTrait<OpTrait::IsIsolatedFromAbove>())
      walk(&op, callback);
    pass(&op);
  }
}

void ValueBoundsPlace::Impl::walk(Operation *root,
                                  function_ref<bool(Operation *)> callback) {
  for (Region &region : root->getRegions()) {
    if (region.empty() || mayBeGraphRegion(region))
      continue;
    size_t outside = premises.size();
    enter(region);
    // Each block to visit, and the number of premises of its dominators.
    SmallVector<std::pair<Block *, size_t>> worklist = {
        {&region.front(), premises.size()}};
    while (!worklist.empty()) {
      auto [block, size] = worklist.pop_back_val();
      truncate(size);
      walk(*block, callback);
      if (!region.hasOneBlock())
        for (DominanceInfoNode *child : dominance.getNode(block)->children())
          worklist.emplace_back(child->getBlock(), premises.size());
    }
    truncate(outside);
  }
}

void ValueBoundsPlace::walk(
    Operation *root,
    function_ref<bool(Operation *, ValueBoundsPlace &)> callback,
    Arithmetic arithmetic) {
  ValueBoundsPlace place(arithmetic);
  place.impl->walk(root, [&](Operation *op) { return callback(op, place); });
}

size_t ValueBoundsPlace::getNumPremises() const {
  return impl->premises.size();
}

void ValueBoundsPlace::recordFactsIn(SmallVectorImpl<UsedFact> *facts) {
  impl->usedFacts = facts;
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

AsmState &ValueBoundsPlace::Impl::getNames() {
  if (!names) {
    Operation *scope = position->getParentOp();
    while (scope->getParentOp() &&
           !scope->hasTrait<OpTrait::IsIsolatedFromAbove>())
      scope = scope->getParentOp();
    names.emplace(scope, OpPrintingFlags().useLocalScope().assumeVerified());
  }
  return *names;
}

/// Returns about how much work the last attempt on `graph` has done.
static int64_t getWork(const FactGraph &graph) {
  auto getSum = [](const FactGraph::Budget &budget) {
    return budget.summaries + budget.distantSummaries + budget.questions;
  };
  return getSum({}) - getSum(graph.budget) + kWorkPerNode * graph.size();
}

void ValueBoundsPlace::Impl::ask(
    ArrayRef<const Variable *> vars,
    function_ref<bool(ArrayRef<LinearForm>, RangeFn)> decide) {
  ValueBoundsConstraintSet set = Engine::createSet(position->getContext());
  Engine &engine = Engine::of(set);
  FactGraph &graph = engine.graph;
  graph.isStrict = arithmetic == Arithmetic::MayWrap;

  // The node of each premise that a visited value has led to, oldest first.
  std::map<unsigned, VarId> nodes;
  auto addPremises = [&](VarId var, Value value) {
    forEachPremise(value, [&](unsigned pos) {
      auto [it, isNew] = nodes.try_emplace(pos);
      if (isNew) {
        it->second = graph.addNode(/*scope=*/nullptr);
        addComparison(set, it->second, *premises[pos].comparison);
        graph.premises.insert(graph.premises.begin() +
                                  std::distance(nodes.begin(), it),
                              it->second);
      }
      graph[var].premises.push_back(it->second);
    });
  };
  engine.addPremises = addPremises;
  engine.elementRanges = &elementRanges;

  SmallVector<VarId, 2> roots;
  for (const Variable *var : vars)
    roots.push_back(engine.addQuery(engine.translate(set, *var)));
  for (size_t limit : {patience > 0 ? kNearValues : kFewValues, kFarValues}) {
    bool isComplete =
        engine.analyzeAt(set, roots, position->getParentRegion(), limit);
    Viewpoint view(graph, roots);
    view.usesProducts = true;
    SmallVector<LinearForm, 2> forms;
    for (VarId root : roots) {
      forms.push_back(graph.getForm(root));
      llvm::append_range(view.subjects, graph[root].operands);
    }
    SmallVector<std::pair<LinearForm, Interval>> claims;
    auto getRangeOf = [&](const MaybeForm &form,
                          function_ref<bool(const Interval &)> isEnough) {
      Interval range = proveRange(graph, view, form, isEnough);
      if (usedFacts && range.hasEnd())
        claims.emplace_back(*form, range);
      return range;
    };
    if (!decide(forms, getRangeOf)) {
      if (isComplete && limit != kFarValues)
        return;
      if (patience > 0)
        patience -= getWork(graph);
      if (patience < kPatience / 2)
        return;
      continue;
    }

    if (claims.empty())
      return;
    auto record = [&](VarId owner, std::string text) {
      Value value = engine.getOrigin(owner).value;
      Location loc = value ? value.getLoc() : position->getLoc();
      for (auto [pos, node] : nodes)
        if (node == owner)
          loc = premises[pos].loc;
      usedFacts->push_back({loc, std::move(text)});
    };
    return listUsedFacts(engine, view, claims, getNames(), record);
  }
}

ValueBoundsPlace::Range
ValueBoundsPlace::computeRange(const Variable &var,
                               function_ref<bool(Range)> isEnough) {
  if (var.getMap().isSingleConstant()) {
    int64_t constant = var.getMap().getSingleConstantResult();
    return {constant, constant};
  }
  auto accepts = [&](const Interval &range) {
    return isEnough({range.min, range.max});
  };
  Interval range;
  impl->ask(&var, [&](ArrayRef<LinearForm> forms, RangeFn getRangeOf) {
    range = getRangeOf(forms.front(), accepts);
    return accepts(range);
  });
  return {range.min, range.max};
}

static bool isSame(const Variable &a, const Variable &b) {
  return a.getMap() == b.getMap() && a.getOperands() == b.getOperands();
}

Order ValueBoundsPlace::Impl::lookupOrder(const Variable &lhs,
                                          const Variable &rhs,
                                          bool isUnsigned) {
  Order order;
  auto narrow = [&](unsigned pos) {
    const Comparison &known = *premises[pos].comparison;
    bool isForward = isSame(known.lhs, lhs) && isSame(known.rhs, rhs);
    if (!isForward && !(isSame(known.lhs, rhs) && isSame(known.rhs, lhs)))
      return;
    Order allowed = isForward ? known.order : known.order.reverse();
    if (known.isUnsigned != isUnsigned)
      allowed.less = allowed.greater = allowed.less || allowed.greater;
    if (order.implies(allowed) || (order & allowed).isEmpty())
      return;
    order = order & allowed;
    if (usedFacts)
      usedFacts->push_back(
          {premises[pos].loc, "this check of the same values"});
  };
  for (const Variable *side : {&lhs, &rhs})
    if (!side->getOperands().empty())
      forEachPremise(side->getOperands().front().first, narrow);
  return order;
}

/// Returns how a number in `range` may compare to zero.
static Order getSigns(const Interval &range) {
  return {!range.isAtLeast(0), !range.isAtLeast(1) && !range.isAtMost(-1),
          !range.isAtMost(0)};
}

/// Returns the unsigned order of two numbers, from their signed order and their
/// signs. The two orders differ if just one of them is negative.
static Order getUnsignedOrder(Order order, Order lhs, Order rhs) {
  bool lhsMayBeSmall = lhs.equal || lhs.greater;
  bool rhsMayBeSmall = rhs.equal || rhs.greater;
  bool mayAgree = (lhs.less && rhs.less) || (lhsMayBeSmall && rhsMayBeSmall);
  return {
      (order.less && mayAgree) || (order.greater && lhsMayBeSmall && rhs.less),
      order.equal && mayAgree,
      (order.greater && mayAgree) || (order.less && lhs.less && rhsMayBeSmall)};
}

Order ValueBoundsPlace::computeOrder(const Variable &lhs, const Variable &rhs,
                                     bool isUnsigned,
                                     function_ref<bool(Order)> isEnough) {
  if (isSame(lhs, rhs))
    return Order::eq();
  Order known = impl->lookupOrder(lhs, rhs, isUnsigned), order = known;
  if (isEnough(known))
    return known;
  auto isSignKnown = [](const Interval &range) {
    return range.isAtLeast(0) || range.isAtMost(-1);
  };
  auto isOrderKnown = [&](const Interval &range) {
    return isEnough(getSigns(range) & (isUnsigned ? Order() : known));
  };
  impl->ask({&lhs, &rhs}, [&](ArrayRef<LinearForm> forms, RangeFn getRangeOf) {
    Order found = getSigns(getRangeOf(forms[0] - forms[1], isOrderKnown));
    if (isUnsigned && found.less != found.greater) {
      Order lhsSigns = getSigns(getRangeOf(forms[0], isSignKnown));
      Order rhsSigns = getSigns(getRangeOf(forms[1], isSignKnown));
      found = getUnsignedOrder(found, lhsSigns, rhsSigns);
    }
    // The two can contradict each other in code that never runs.
    order = (found & known).isEmpty() ? known : found & known;
    return isEnough(order);
  });
  return order;
}

std::optional<bool> ValueBoundsPlace::evaluate(const Comparison &comparison) {
  auto isDecided = [&](Order order) {
    return order.implies(comparison.order) || order.implies(~comparison.order);
  };
  Order order = computeOrder(comparison.lhs, comparison.rhs,
                             comparison.isUnsigned, isDecided);
  if (!isDecided(order))
    return std::nullopt;
  return order.implies(comparison.order);
}

std::optional<bool> ValueBoundsPlace::lookup(Value condition) {
  auto it = impl->named.find(condition);
  if (it == impl->named.end())
    return std::nullopt;
  const Premise &premise = impl->premises[it->second];
  if (impl->usedFacts)
    impl->usedFacts->push_back({premise.loc, "this check of the same value"});
  return premise.outcome;
}
