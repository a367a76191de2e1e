//===- TraitRules.cpp - Sizes that traits determine -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TraitRules.h"

#include "mlir/Dialect/Traits.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ValueBoundsModels.h"

using namespace mlir;

/// The most sizes for which each way to broadcast them is listed.
static constexpr size_t kMaxBroadcastSizes = 3;

void value_bounds::populateBroadcast(OpResult result, int64_t dim,
                                     ValueRange operands,
                                     ValueBoundsConstraintSet &cstr) {
  // Shapes are aligned at their ends, which takes every rank.
  if (operands.size() == 1) {
    cstr.bound(result)[dim] == cstr.getExpr(operands.front(), dim);
    return;
  }
  int64_t rank = 0;
  for (Value operand : operands) {
    auto type = cast<ShapedType>(operand.getType());
    if (!type.hasRank())
      return;
    rank = std::max(rank, type.getRank());
  }
  AffineExpr one = cstr.getExpr(1);
  SetVector<AffineExpr> sizes;
  for (Value operand : operands) {
    int64_t pos = dim - rank + cast<ShapedType>(operand.getType()).getRank();
    if (pos >= 0)
      sizes.insert(cstr.getExpr(operand, pos));
  }
  sizes.remove(one);
  if (sizes.size() <= 1) {
    cstr.bound(result)[dim] == (sizes.empty() ? one : sizes.front());
    return;
  }

  SmallVector<ValueBoundsConstraintSet::Alternative> alternatives;
  if (sizes.size() > kMaxBroadcastSizes) {
    llvm::append_range(alternatives, sizes);
    return cstr.bound(result)[dim].isOneOf(alternatives);
  }
  // One alternative for each set of sizes that are not broadcast.
  for (unsigned full = 1; full < 1u << sizes.size(); ++full) {
    AffineExpr size = sizes[llvm::countr_zero(full)];
    auto &guards = alternatives.emplace_back(size).guards;
    for (auto [i, other] : llvm::enumerate(sizes)) {
      AffineExpr expected = full & 1u << i ? size : one;
      guards.append({other - expected, expected - other});
    }
  }
  cstr.bound(result)[dim].isOneOf(alternatives);
}

void value_bounds::populateFromTraits(OpResult result, int64_t dim,
                                      ValueBoundsConstraintSet &cstr) {
  Operation *op = result.getOwner();
  if (auto dstOp = dyn_cast<DestinationStyleOpInterface>(op)) {
    if (result.getResultNumber() < dstOp.getNumDpsInits())
      cstr.bound(result)[dim] ==
          cstr.getExpr(dstOp.getTiedOpOperand(result)->get(), dim);
    return;
  }

  bool broadcasts = op->hasTrait<OpTrait::ResultsBroadcastableShape>();
  bool elementwise = op->hasTrait<OpTrait::Elementwise>();
  if (!broadcasts && !elementwise &&
      !op->hasTrait<OpTrait::SameOperandsAndResultShape>())
    return;
  if (!cstr.admitsOptionalModel())
    return;
  // To an elementwise op, a memref is a scalar.
  SmallVector<Value> shaped;
  for (Value operand : op->getOperands())
    if (isa<TensorType, VectorType>(operand.getType()) ||
        (!elementwise && isa<ShapedType>(operand.getType())))
      shaped.push_back(operand);
  // A scalar may choose between whole operands, which then need not agree.
  if (shaped.empty() ||
      (shaped.size() > 1 && shaped.size() < op->getNumOperands()))
    return;
  if (broadcasts)
    return populateBroadcast(result, dim, shaped, cstr);
  for (Value operand : shaped)
    cstr.bound(result)[dim] == cstr.getExpr(operand, dim);
}
