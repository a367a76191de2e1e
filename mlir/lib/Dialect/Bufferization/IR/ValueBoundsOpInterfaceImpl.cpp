//===- ValueBoundsOpInterfaceImpl.cpp - Value bounds models ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ValueBoundsOpInterfaceImpl.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Interfaces/ValueBoundsModels.h"

using namespace mlir;
using namespace mlir::value_bounds;

namespace {
struct AllocTensorSize {
  static AffineExpr getSize(bufferization::AllocTensorOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    if (Value copy = op.getCopy())
      return cstr.getExpr(copy, dim);
    return getMixedSize(op.getType(), op.getDynamicSizes(), dim, cstr);
  }
};

/// The operand may be of a type that is only like a tensor or a buffer.
struct ConversionSize {
  static AffineExpr getSize(Operation *op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    Value source = op->getOperand(0);
    return isa<ShapedType>(source.getType()) ? cstr.getExpr(source, dim)
                                             : nullptr;
  }
};
} // namespace

void bufferization::attachValueBoundsModels(MLIRContext &context) {
  attachResultSizeRule<AllocTensorSize, AllocTensorOp>(context);
  attachResultSizeRule<SameShapeAsOperand<0>, CloneOp>(context);
  attachResultSizeRule<ConversionSize, ToBufferOp, ToTensorOp>(context);
}
