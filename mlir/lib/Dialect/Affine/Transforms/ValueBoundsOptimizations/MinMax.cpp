//===- MinMax.cpp - Use the operand that wins -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where the tiles are whole, `arith.minsi %left, %c8` becomes `%c8`.
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::affine::bounds_opt;

/// The most results of an affine map that are compared in pairs.
static constexpr unsigned kMaxResults = 8;

/// Returns 0 if `lhs` is proved to be a winner, and else 1 if `rhs` is.
static std::optional<unsigned> findWinner(const Variable &lhs,
                                          const Variable &rhs, bool isMin,
                                          bool isUnsigned,
                                          Optimizer &optimizer) {
  auto isDecided = [](Order order) { return !order.less || !order.greater; };
  Order order =
      optimizer.getPlace().computeOrder(lhs, rhs, isUnsigned, isDecided);
  if (!isDecided(order))
    return std::nullopt;
  // Of two equal operands, a constant is the more useful.
  if (order.implies(Order::eq()))
    return rhs.getMap().isSingleConstant();
  return isMin ? order.greater : order.less;
}

/// Drops the results of the map that are never needed.
template <typename OpTy>
static bool pruneResults(OpTy op, Optimizer &optimizer) {
  AffineMap map = op.getMap();
  if (map.getNumResults() > kMaxResults)
    return false;
  auto getVariable = [&](unsigned pos) {
    return Variable(map.getSubMap(pos), ValueRange(op->getOperands()));
  };
  SmallVector<unsigned> kept;
  for (unsigned pos : llvm::seq(map.getNumResults())) {
    bool isBeaten = false;
    llvm::erase_if(kept, [&](unsigned rival) {
      if (isBeaten)
        return false;
      std::optional<unsigned> winner = findWinner(
          getVariable(rival), getVariable(pos),
          std::is_same_v<OpTy, AffineMinOp>, /*isUnsigned=*/false, optimizer);
      isBeaten = winner == 0u;
      return winner == 1u;
    });
    if (!isBeaten)
      kept.push_back(pos);
  }
  if (kept.size() == map.getNumResults())
    return false;

  map = map.getSubMap(kept);
  std::string claim;
  llvm::raw_string_ostream os(claim);
  os << "the result is " << (kept.size() > 1 ? "one of " : "");
  llvm::interleaveComma(map.getResults(), os);
  if (map.isSingleConstant()) {
    optimizer.replace(op.getResult(),
                      Optimizer::createConstant(op, op.getType(),
                                                map.getSingleConstantResult()),
                      claim);
    return true;
  }
  optimizer.report(op, claim);
  op.setMap(map);
  return false;
}

bool bounds_opt::chooseMinMaxOperand(Operation *op, Optimizer &optimizer) {
  if (op->use_empty())
    return false;
  if (auto minOp = dyn_cast<AffineMinOp>(op))
    return pruneResults(minOp, optimizer);
  if (auto maxOp = dyn_cast<AffineMaxOp>(op))
    return pruneResults(maxOp, optimizer);

  bool isMin =
      isa<arith::MinSIOp, arith::MinUIOp, index::MinSOp, index::MinUOp>(op);
  bool isMax =
      isa<arith::MaxSIOp, arith::MaxUIOp, index::MaxSOp, index::MaxUOp>(op);
  if ((!isMin && !isMax) || !value_bounds::getWidth(op->getResult(0).getType()))
    return false;
  bool isUnsigned =
      isa<arith::MinUIOp, arith::MaxUIOp, index::MinUOp, index::MaxUOp>(op);
  std::optional<unsigned> winner = findWinner(
      op->getOperand(0), op->getOperand(1), isMin, isUnsigned, optimizer);
  // If neither wins, the result is hardly constant.
  if (winner)
    optimizer.replace(op->getResult(0), op->getOperand(*winner),
                      "the result is operand #" + Twine(*winner));
  return true;
}
