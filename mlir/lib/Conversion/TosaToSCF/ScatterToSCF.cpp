//===- ScatterToSCF.cpp - Lower tosa.scatter to SCF -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/TosaToSCF/TosaToSCF.h"

#include "Rows.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::tosa::rows;

namespace {
/// Lowers
///
///   %out = tosa.scatter %values, %indices, %input
///
/// to
///
///   %out = scf.for %n = 0 to N iter_args(%outer = %values) {
///     scf.for %w = 0 to W iter_args(%inner = %outer) {
///       %k = tensor.extract %indices[%n, %w]
///       %row = tensor.extract_slice %input[%n, %w, 0] [1, 1, C] [1, 1, 1]
///       tensor.insert_slice %row into %inner[%n, %k, 0] [1, 1, C] [1, 1, 1]
///     }
///   }
///
/// which bufferizes to one 1-D copy per row, straight into `%values`.
struct ScatterOpConverter : public OpRewritePattern<tosa::ScatterOp> {
  ScatterOpConverter(MLIRContext *context, bool checkBounds)
      : OpRewritePattern(context), checkBounds(checkBounds) {}

  LogicalResult matchAndRewrite(tosa::ScatterOp op,
                                PatternRewriter &rewriter) const override {
    ImplicitLocOpBuilder b(op.getLoc(), rewriter);
    Value values = op.getValuesIn();
    Value indices = op.getIndices();
    Value input = op.getInput();
    Value result = op.getValuesOut();

    if (!llvm::all_equal({getElementTypeOrSelf(values),
                          getElementTypeOrSelf(input),
                          getElementTypeOrSelf(result)}))
      return rewriter.notifyMatchFailure(op, "the quantization differs");
    Type indexType = getElementTypeOrSelf(indices);
    if (!indexType.isSignlessInteger(32) && !indexType.isSignlessInteger(64))
      return rewriter.notifyMatchFailure(op, "the indices are not i32 or i64");

    // Give each operand a rank, and every size that any of the types knows.
    int64_t n =
        getCommonSize({{values, 0}, {indices, 0}, {input, 0}, {result, 0}});
    int64_t k = getCommonSize({{values, 1}, {result, 1}});
    int64_t w = getCommonSize({{indices, 1}, {input, 1}});
    int64_t c = getCommonSize({{values, 2}, {input, 2}, {result, 2}});
    values = castToShape(b, values, {n, k, c});
    indices = castToShape(b, indices, {n, w});
    input = castToShape(b, input, {n, w, c});

    auto getSize = [&](Value tensor, int64_t dim) {
      return tensor::getMixedSize(b, b.getLoc(), tensor, dim);
    };
    auto toValue = [&](OpFoldResult size) {
      return getValueOrCreateConstantIndexOp(b, b.getLoc(), size);
    };
    OpFoldResult zero = b.getIndexAttr(0);
    OpFoldResult one = b.getIndexAttr(1);
    SmallVector<Value> lowerBounds(2, toValue(zero));
    SmallVector<Value> steps(2, toValue(one));
    SmallVector<Value> upperBounds = {toValue(getSize(indices, 0)),
                                      toValue(getSize(indices, 1))};
    SmallVector<OpFoldResult> sizes = {one, one, getSize(input, 2)};
    SmallVector<OpFoldResult> strides(3, one);
    auto rowType =
        RankedTensorType::get({c}, op.getInput().getType().getElementType());
    Value limit;
    if (checkBounds) {
      limit = b.createOrFold<arith::IndexCastOp>(b.getI64Type(),
                                                 toValue(getSize(values, 1)));
    }

    auto buildBody = [&](OpBuilder &builder, Location loc, ValueRange ivs,
                         ValueRange iterArgs) -> scf::ValueVector {
      ImplicitLocOpBuilder body(loc, builder);
      Value index = tensor::ExtractOp::create(body, indices, ivs);
      if (checkBounds)
        assertInBounds(body, op.getOperationName(), index, limit);
      index = arith::IndexCastOp::create(body, body.getIndexType(), index);

      SmallVector<OpFoldResult> from = {ivs[0], ivs[1], zero};
      SmallVector<OpFoldResult> to = {ivs[0], index, zero};
      Value row = tensor::ExtractSliceOp::create(body, rowType, input, from,
                                                 sizes, strides);
      return {tensor::InsertSliceOp::create(body, row, iterArgs.front(), to,
                                            sizes, strides)};
    };
    scf::LoopNest nest = scf::buildLoopNest(
        b, b.getLoc(), lowerBounds, upperBounds, steps, values, buildBody);
    rewriter.replaceOp(op,
                       castToType(b, nest.results.front(), result.getType()));
    return success();
  }

private:
  bool checkBounds;
};
} // namespace

void mlir::tosa::populateTosaScatterToSCFPatterns(RewritePatternSet &patterns,
                                                  bool checkBounds) {
  patterns.add<ScatterOpConverter>(patterns.getContext(), checkBounds);
}
