//===- Optimizer.cpp - The pass, and what its rewrites share --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::bounds_opt;

namespace mlir::affine {
#define GEN_PASS_DEF_VALUEBOUNDSOPTIMIZATIONSPASS
#include "mlir/Dialect/Affine/Passes.h.inc"
} // namespace mlir::affine

void Optimizer::moveTo(Operation *op, ValueBoundsPlace &current) {
  place = &current;
  place->recordFactsIn(emitsRemarks ? &facts : nullptr);
  if (isa<LoopLikeOpInterface>(op))
    premisesBefore[op] = place->getNumPremises();
  auto it = premisesBefore.find(op->getParentOp());
  if (it != premisesBefore.end() && it->second < place->getNumPremises())
    checkedLoops.insert(it->first);
}

bool Optimizer::mayEscapeCheck(Operation *op) const {
  Operation *loop = checkedLoops.empty() ? nullptr : op->getParentOp();
  while (loop && !checkedLoops.contains(loop))
    loop = loop->getParentOp();
  if (!loop)
    return false;

  // With too many ops to look at, they may all be invariant.
  constexpr size_t kMaxOps = 32;
  llvm::SmallSetVector<Operation *, 8> ops;
  ops.insert(op);
  for (size_t i = 0; i < std::min(ops.size(), kMaxOps); ++i) {
    for (Value operand : ops[i]->getOperands()) {
      if (!loop->isAncestor(operand.getParentRegion()->getParentOp()))
        continue;
      if (Operation *source = operand.getDefiningOp())
        ops.insert(source);
      else if (operand.getParentRegion()->getParentOp() == loop)
        return false;
    }
    if (ops[i]->getNumRegions() == 0 && !isPure(ops[i]))
      return false;
  }
  return isPure(op);
}

std::optional<int64_t> Optimizer::getConstant(const Variable &var) {
  auto isConstant = [](Bounds range) {
    return range.getConstant().has_value();
  };
  return place->computeRange(var, isConstant).getConstant();
}

bool Optimizer::knowsMoreAbout(Operation *op) const {
  return place->getNumPremises() > asked.lookup(op);
}

void Optimizer::report(Operation *op, const Twine &claim) {
  if (!emitsRemarks)
    return;
  InFlightDiagnostic remark = emitRemark(op->getLoc())
                              << "proved that " << claim;
  for (const ValueBoundsPlace::UsedFact &fact : facts)
    remark.attachNote(fact.loc) << "from " << fact.text;
  forgetFacts();
}

Value Optimizer::createConstant(Operation *user, TypedAttr value) {
  // A mask has room for only one op.
  Operation *parent = user->getParentOp();
  OpBuilder builder(isa<vector::MaskingOpInterface>(parent) ? parent : user);
  Location loc = user->getLoc();
  if (auto *dialect = dyn_cast_or_null<index::IndexDialect>(user->getDialect()))
    if (Operation *constant =
            dialect->materializeConstant(builder, value, value.getType(), loc))
      return constant->getResult(0);
  return arith::ConstantOp::create(builder, loc, value);
}

Value Optimizer::createConstant(Operation *user, Type type, int64_t value) {
  return createConstant(
      user, Builder(user->getContext()).getIntegerAttr(type, value));
}

/// Returns true if a map or a set of `op` divides by more than a constant.
static bool dividesBySymbol(Operation *op) {
  SmallVector<AffineExpr> exprs;
  for (NamedAttribute attr : op->getAttrDictionary()) {
    if (auto map = dyn_cast<AffineMapAttr>(attr.getValue()))
      llvm::append_range(exprs, map.getValue().getResults());
    else if (auto set = dyn_cast<IntegerSetAttr>(attr.getValue()))
      llvm::append_range(exprs, set.getValue().getConstraints());
  }
  bool divides = false;
  for (AffineExpr root : exprs)
    root.walk([&](AffineExpr expr) {
      auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
      divides |= binary && expr.getKind() != AffineExprKind::Add &&
                 expr.getKind() != AffineExprKind::Mul &&
                 !isa<AffineConstantExpr>(binary.getRHS());
    });
  return divides;
}

/// Returns true if `use` may be a step, a basis, a tile size or a divisor. Its
/// op does not verify or lower with a constant there that is not positive, even
/// if it never runs.
static bool mustBePositive(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto loop = dyn_cast<LoopLikeOpInterface>(user))
    if (auto steps = loop.getLoopSteps();
        steps && llvm::is_contained(*steps, OpFoldResult(use.get())))
      return true;
  // Linalg depends on this library.
  StringRef name = user->getName().getStringRef();
  if (name == "linalg.pack" || name == "linalg.unpack")
    return true;
  return llvm::TypeSwitch<Operation *, bool>(user)
      .Case<AffineDelinearizeIndexOp, AffineLinearizeIndexOp>([&](auto op) {
        return llvm::is_contained(op.getDynamicBasis(), use.get());
      })
      .Default([](Operation *op) {
        return isa_and_nonnull<AffineDialect>(op->getDialect()) &&
               dividesBySymbol(op);
      });
}

void Optimizer::replace(Value result, Value to, const Twine &claim) {
  bool mayBePositive = getConstantIntValue(to).value_or(1) > 0;
  auto canReplace = [&](OpOperand &use) {
    return mayBePositive || !mustBePositive(use);
  };
  if (!result.use_empty() && llvm::none_of(result.getUses(), canReplace))
    return;
  Operation *op = result.getDefiningOp();
  report(op, claim);
  result.replaceUsesWithIf(to, canReplace);
  hasReplaced = true;
  if (op->getNumResults() == 1 && op->getNumRegions() == 0)
    defer([op](RewriterBase &rewriter) {
      if (isOpTriviallyDead(op))
        rewriter.eraseOp(op);
    });
}

bool Optimizer::mayFeedAffineOp(Value value) {
  // Being a symbol passes on through pure ops.
  constexpr size_t kMaxValues = 64;
  llvm::SmallSetVector<Value, 8> values;
  values.insert(value);
  for (size_t i = 0; i < values.size(); ++i) {
    if (!values[i].getType().isIndex())
      continue;
    for (Operation *user : values[i].getUsers()) {
      if (isa_and_nonnull<AffineDialect>(user->getDialect()) &&
          (user->getNumRegions() || !isPure(user)))
        return true;
      // The size of an allocation or a view is a symbol if its operand is.
      values.insert(user->result_begin(), user->result_end());
      for (Value result : user->getResults())
        if (isa<MemRefType>(result.getType()))
          for (Operation *reader : result.getUsers())
            values.insert(reader->result_begin(), reader->result_end());
    }
    if (values.size() > kMaxValues)
      return true;
  }
  return false;
}

/// `affine.apply` takes any value as a symbol, except for a dimension. One that
/// was neither may have become that by a replacement.
static void legalizeSymbols(AffineApplyOp op) {
  AffineMap map = op.getMap();
  SmallVector<Value> operands = op->getOperands();
  if (llvm::none_of(op.getSymbolOperands(), [](Value operand) {
        return isValidDim(operand) && !isValidSymbol(operand);
      }))
    return;
  canonicalizeMapAndOperands(&map, &operands);
  op.setMap(map);
  op->setOperands(operands);
}

void Optimizer::finish(Operation *root) {
  IRRewriter rewriter(root->getContext());
  for (Action &action : actions)
    action(rewriter);
  if (!actions.empty() || hasReplaced)
    root->walk(legalizeSymbols);
}

using Rewrite = bool (*)(Operation *, Optimizer &);
static constexpr Rewrite kRewrites[] = {
    foldConditions, chooseMinMaxOperand, simplifyRemainder, removeLoop,
    useConstants,   foldMasks,           markInBounds,      boundAllocation,
};

namespace {
struct ValueBoundsOptimizationsPass
    : affine::impl::ValueBoundsOptimizationsPassBase<
          ValueBoundsOptimizationsPass> {
  using Base::Base;

  void runOnOperation() override {
    getOperation()->walk([&](Operation *op) {
      if (op->hasTrait<OpTrait::IsIsolatedFromAbove>())
        optimize(op);
    });
  }

  void optimize(Operation *root) {
    MLIRContext *context = &getContext();
    if (DataLayout::closest(root).getTypeSizeInBits(IndexType::get(context)) !=
        IndexType::kInternalStorageBitWidth)
      return;
    Optimizer optimizer(remarks, maxAllocSizeInBytes);
    ValueBoundsPlace::walk(root, [&](Operation *op, ValueBoundsPlace &place) {
      optimizer.moveTo(op, place);
      if (optimizer.mayEscapeCheck(op))
        return true;
      return llvm::none_of(kRewrites, [&](Rewrite rewrite) {
        optimizer.forgetFacts();
        return rewrite(op, optimizer);
      });
    });
    optimizer.finish(root);
  }
};
} // namespace
