//===- Constants.cpp - Use constants and dividends ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With `%i` from 0 to `%n` in steps of 8, `%i mod 8` becomes 0 and `%i mod %n`
// becomes `%i`.
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::bounds_opt;

static bool isConstant(Value value) {
  Operation *op = value.getDefiningOp();
  return op && op->hasTrait<OpTrait::ConstantLike>();
}

/// Returns true if `0 <= dividend < divisor` is proved.
static bool isBelow(const Variable &dividend, const Variable &divisor,
                    Optimizer &optimizer) {
  ValueBoundsPlace &place = optimizer.getPlace();
  OpFoldResult zero = Builder(dividend.getContext()).getIndexAttr(0);
  return place.proves({dividend, Order::lt(), divisor}) &&
         place.proves({dividend, Order::ge(), zero});
}

/// Returns `expr`, a part of the map of `op`, without the `mod`s that change
/// nothing.
static AffineExpr dropIdleMods(AffineExpr expr, AffineApplyOp op,
                               Optimizer &optimizer) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return expr;
  auto getVariable = [&](AffineExpr part) {
    AffineMap map = op.getMap();
    return Variable(AffineMap::get(map.getNumDims(), map.getNumSymbols(), part),
                    ValueRange(op->getOperands()));
  };
  AffineExpr lhs = dropIdleMods(binary.getLHS(), op, optimizer);
  AffineExpr rhs = dropIdleMods(binary.getRHS(), op, optimizer);
  if (expr.getKind() == AffineExprKind::Mod &&
      isBelow(getVariable(lhs), getVariable(rhs), optimizer))
    return lhs;
  if (lhs == binary.getLHS() && rhs == binary.getRHS())
    return expr;
  return getAffineBinaryOpExpr(expr.getKind(), lhs, rhs);
}

bool bounds_opt::simplifyRemainder(Operation *op, Optimizer &optimizer) {
  if (op->use_empty())
    return false;
  if (auto applyOp = dyn_cast<AffineApplyOp>(op)) {
    AffineMap map = applyOp.getMap();
    AffineExpr expr = dropIdleMods(map.getResult(0), applyOp, optimizer);
    if (expr == map.getResult(0))
      return false;
    optimizer.report(op, "a remainder is its dividend");
    applyOp.setMap(AffineMap::get(map.getNumDims(), map.getNumSymbols(), expr));
    return false;
  }

  bool isUnsigned = isa<arith::RemUIOp, index::RemUOp>(op);
  if ((!isUnsigned && !isa<arith::RemSIOp, index::RemSOp>(op)) ||
      !value_bounds::getWidth(op->getResult(0).getType()))
    return false;
  Value dividend = op->getOperand(0), divisor = op->getOperand(1);
  bool isIdle = isUnsigned ? optimizer.getPlace().proves(
                                 {dividend, Order::lt(), divisor, isUnsigned})
                           : isBelow(dividend, divisor, optimizer);
  if (isIdle)
    optimizer.replace(op->getResult(0), dividend,
                      "the remainder is its dividend");
  return isIdle;
}

/// Returns true if it is worth asking whether a result of `op` is constant.
static bool mayHideConstant(Operation *op) {
  if (op->hasTrait<OpTrait::ConstantLike>() || !isa<ValueBoundsOpInterface>(op))
    return false;
  // These are constant only if their other operand is.
  return !isa<arith::AddIOp, arith::SubIOp, arith::MulIOp, index::AddOp,
              index::SubOp, index::MulOp>(op) ||
         llvm::none_of(op->getOperands(), isConstant);
}

/// Returns the operands of `op` that would make a type static if constant.
static std::optional<OperandRange> getSizes(Operation *op) {
  if (isa<tensor::EmptyOp>(op))
    return op->getOperands();
  if (auto allocOp = dyn_cast<memref::AllocOp>(op))
    return allocOp.getDynamicSizes();
  if (isa<memref::SubViewOp, tensor::ExtractSliceOp, tensor::InsertSliceOp>(op))
    return cast<OffsetSizeAndStrideOpInterface>(op).getSizes();
  return std::nullopt;
}

/// A size may be constant only here, behind a check.
static void useConstantSizes(Operation *op, Optimizer &optimizer) {
  std::optional<OperandRange> sizes = getSizes(op);
  if (!sizes || sizes->empty())
    return;
  for (OpOperand &use : op->getOpOperands().slice(sizes->getBeginOperandIndex(),
                                                  sizes->size())) {
    Value size = use.get();
    if (isConstant(size) || (!isa<BlockArgument>(size) &&
                             !optimizer.knowsMoreAbout(size.getDefiningOp())))
      continue;
    optimizer.forgetFacts();
    std::optional<int64_t> constant = optimizer.getConstant(size);
    if (!constant || *constant < 0)
      continue;
    optimizer.report(op, "a size is " + Twine(*constant));
    use.set(Optimizer::createConstant(op, size.getType(), *constant));
  }
}

bool bounds_opt::useConstants(Operation *op, Optimizer &optimizer) {
  useConstantSizes(op, optimizer);
  if (op->use_empty() || !mayHideConstant(op))
    return false;
  for (Value result : op->getResults()) {
    unsigned width = value_bounds::getWidth(result.getType());
    if (!width || result.use_empty())
      continue;
    optimizer.markAsked(op);
    optimizer.forgetFacts();
    // A result that is poison can have any bounds.
    std::optional<int64_t> constant = optimizer.getConstant(result);
    if (constant && llvm::isIntN(width, *constant))
      optimizer.replace(
          result, Optimizer::createConstant(op, result.getType(), *constant),
          "the result is " + Twine(*constant));
  }
  return false;
}
