//===- ValueBoundsOpInterfaceImpl.cpp - Value bounds models ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Bufferization/IR/ValueBoundsOpInterfaceImpl.h"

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
} // namespace

void bufferization::registerValueBoundsOpInterfaceExternalModels(
    DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *ctx, BufferizationDialect *dialect) {
    attachResultSizeRule<AllocTensorSize, AllocTensorOp>(*ctx);
    attachResultSizeRule<SameShapeAsOperand<0>, CloneOp, ToMemrefOp,
                         ToTensorOp>(*ctx);
  });
}
