//===- ValueBoundsModels.h - Reusable value bounds models -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A short way to implement `ValueBoundsOpInterface` for ops whose result sizes
// are expressions of their operands, and rules that several dialects share.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_VALUEBOUNDSMODELS_H
#define MLIR_INTERFACES_VALUEBOUNDSMODELS_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

namespace mlir::value_bounds {

/// The optional model for an op whose results all have the sizes that `Rule`
/// gives. A rule is a type with a function, possibly a template or overloaded,
///
///   static AffineExpr getSize(OpTy op, int64_t dim,
///                             ValueBoundsConstraintSet &cstr);
///
/// that returns null if the size is unknown. If the result is unranked, `dim`
/// can be any number that is not negative.
template <typename Rule, typename OpTy>
struct ResultSizeModel
    : ValueBoundsOpInterface::ExternalModel<ResultSizeModel<Rule, OpTy>, OpTy> {
  void populateBoundsForShapedValueDim(Operation *op, Value value, int64_t dim,
                                       ValueBoundsConstraintSet &cstr) const {
    if (!isa<OpResult>(value) || !cstr.admitsOptionalModel())
      return;
    if (AffineExpr size = Rule::getSize(cast<OpTy>(op), dim, cstr))
      cstr.bound(value)[dim] == size;
  }
};

/// Attaches a `ResultSizeModel` with `Rule` to each of `OpTys`.
template <typename Rule, typename... OpTys>
void attachResultSizeRule(MLIRContext &context) {
  (OpTys::template attachInterface<ResultSizeModel<Rule, OpTys>>(context), ...);
}

/// Returns the size of `dim` in an op with `dynamicSizes` as the operands for
/// the dynamic dimensions of `type`.
inline AffineExpr getMixedSize(ShapedType type, ValueRange dynamicSizes,
                               int64_t dim, ValueBoundsConstraintSet &cstr) {
  if (!type.isDynamicDim(dim))
    return cstr.getExpr(type.getDimSize(dim));
  return cstr.getExpr(dynamicSizes[type.getDynamicDimIndex(dim)]);
}

/// Returns the product of the given dimensions of `shaped`.
template <typename Range>
AffineExpr getProductOfSizes(Value shaped, Range &&dims,
                             ValueBoundsConstraintSet &cstr) {
  AffineExpr product = cstr.getExpr(1);
  for (int64_t dim : dims)
    product = product * cstr.getExpr(shaped, dim);
  return product;
}

/// Returns the size of `dim` in a reshape of `source` to `shape`, if no other
/// entry of `shape` is negative.
inline AffineExpr getRemainingSize(Value source, ArrayRef<int64_t> shape,
                                   int64_t dim,
                                   ValueBoundsConstraintSet &cstr) {
  auto type = cast<ShapedType>(source.getType());
  int64_t others = 1;
  for (auto [i, size] : llvm::enumerate(shape))
    if (int64_t(i) != dim &&
        (size <= 0 || llvm::MulOverflow(others, size, others)))
      return nullptr;
  if (!type.hasRank())
    return nullptr;
  return getProductOfSizes(source, llvm::seq(type.getRank()), cstr)
      .floorDiv(cstr.getExpr(others));
}

/// Returns size `dim` of `result`, which joins `inputs` along `axis`. Along any
/// other dimension, states that all have the same size and returns null.
inline AffineExpr getConcatenatedSize(Value result, ValueRange inputs,
                                      int64_t axis, int64_t dim,
                                      ValueBoundsConstraintSet &cstr) {
  if (dim != axis) {
    for (Value input : inputs)
      cstr.bound(result)[dim] == cstr.getExpr(input, dim);
    return nullptr;
  }
  AffineExpr sum = cstr.getExpr(0);
  for (Value input : inputs)
    sum = sum + cstr.getExpr(input, dim);
  return sum;
}

/// States that `result` has the shape that `operands` broadcast to: the size of
/// each is 1 or that of the result, and a dynamic one can be 1.
void populateBroadcast(OpResult result, int64_t dim, ValueRange operands,
                       ValueBoundsConstraintSet &cstr);

/// Returns the number of iterations that a loop makes from `lb` up to `end`, or
/// null unless `step` is a positive constant.
inline AffineExpr getIterations(AffineExpr lb, AffineExpr end,
                                AffineExpr step) {
  auto constStep = dyn_cast<AffineConstantExpr>(step);
  if (!constStep || constStep.getValue() <= 0)
    return nullptr;
  return (end - lb).ceilDiv(step);
}

/// States that `iv` is a whole number of steps away from `lb`.
inline void populateStep(Value iv, AffineExpr lb, AffineExpr step,
                         ValueBoundsConstraintSet &cstr) {
  if (step == 1)
    return;
  if (AffineExpr iterations = getIterations(lb, cstr.getExpr(iv), step))
    cstr.bound(iv) == (lb + iterations * step);
}

/// The result has the shape of operand number `Index`.
template <unsigned Index = 0>
struct SameShapeAsOperand {
  static AffineExpr getSize(Operation *op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    return cstr.getExpr(op->getOperand(Index), dim);
  }
};

/// The rule for `collapse_shape` ops.
struct CollapsedShape {
  template <typename OpTy>
  static AffineExpr getSize(OpTy op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    return getProductOfSizes(op.getSrc(), op.getReassociationIndices()[dim],
                             cstr);
  }
};

/// The rule for `expand_shape` ops.
struct ExpandedShape {
  template <typename OpTy>
  static AffineExpr getSize(OpTy op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    auto getOutputSize = [&](int64_t i) {
      ArrayRef<int64_t> sizes = op.getStaticOutputShape();
      if (!ShapedType::isDynamic(sizes[i]))
        return cstr.getExpr(sizes[i]);
      return cstr.getExpr(op.getOutputShape()[llvm::count(
          sizes.take_front(i), ShapedType::kDynamic)]);
    };
    AffineExpr size = getOutputSize(dim);
    for (auto [srcDim, group] : llvm::enumerate(op.getReassociationIndices())) {
      if (!llvm::is_contained(group, dim))
        continue;
      AffineExpr product = cstr.getExpr(1);
      for (int64_t i : group)
        product = product * getOutputSize(i);
      cstr.bound(op.getSrc())[srcDim] == product;
    }
    return size;
  }
};

} // namespace mlir::value_bounds

#endif // MLIR_INTERFACES_VALUEBOUNDSMODELS_H
