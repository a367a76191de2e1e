//===- GatherToSCF.cpp - Lower tosa.gather to SCF -------------------------===//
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
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;
using namespace mlir::tosa::rows;

/// Returns whether the buffer of `table` may be updated in place. Fusion delays
/// the reads of a gather, and past such an update that costs a copy of the
/// whole table.
static bool mayBeUpdated(Value table) {
  while (isa_and_present<tosa::ReshapeOp, tosa::SliceOp, tensor::CastOp>(
      table.getDefiningOp()))
    table = table.getDefiningOp()->getOperand(0);
  Operation *producer = table.getDefiningOp();
  if (producer && !isMemoryEffectFree(producer))
    return true;
  return llvm::any_of(table.getUsers(), [](Operation *user) {
    return isa<tosa::ScatterOp, CallOpInterface, RegionBranchOpInterface,
               tosa::IfOp, tosa::WhileOp>(user);
  });
}

/// Returns whether the only user of `op`, after any reshapes, is elementwise or
/// a reduction.
static bool hasFusableUser(tosa::GatherOp op) {
  using namespace tosa;
  Operation *user = op;
  do {
    if (!user->hasOneUse() ||
        (*user->user_begin())->getBlock() != op->getBlock())
      return false;
    user = *user->user_begin();
  } while (isa<ReshapeOp, tensor::CastOp>(user));
  return user->hasTrait<OpTrait::tosa::TosaElementwiseOperator>() ||
         user->hasTrait<OpTrait::Elementwise>() ||
         isa<CastOp, RescaleOp, ReduceAllOp, ReduceAnyOp, ReduceMaxOp,
             ReduceMinOp, ReduceProductOp, ReduceSumOp>(user);
}

bool mlir::tosa::isGatherLoweredToSCF(GatherOp op,
                                      const TosaToSCFPassOptions &options) {
  if (options.checkGatherBounds || options.gatherRows == GatherRows::All)
    return true;
  return options.gatherRows == GatherRows::Unfused &&
         (!hasFusableUser(op) || mayBeUpdated(op.getValues()));
}

namespace {
/// Lowers
///
///   %out = tosa.gather %values, %indices
///
/// to
///
///   %out = scf.for %n = 0 to N iter_args(%outer = %empty) {
///     scf.for %w = 0 to W iter_args(%inner = %outer) {
///       %k = tensor.extract %indices[%n, %w]
///       %row = tensor.extract_slice %values[%n, %k, 0] [1, 1, C] [1, 1, 1]
///       tensor.insert_slice %row into %inner[%n, %w, 0] [1, 1, C] [1, 1, 1]
///     }
///   }
///
/// which bufferizes to one 1-D copy per row, straight into the result.
struct GatherOpConverter : public OpRewritePattern<tosa::GatherOp> {
  GatherOpConverter(MLIRContext *context, const TosaToSCFPassOptions &options)
      : OpRewritePattern(context), options(options) {}

  LogicalResult matchAndRewrite(tosa::GatherOp op,
                                PatternRewriter &rewriter) const override {
    ImplicitLocOpBuilder b(op.getLoc(), rewriter);
    Value values = op.getValues();
    Value indices = op.getIndices();
    Value result = op.getOutput();

    if (!tosa::isGatherLoweredToSCF(op, options))
      return rewriter.notifyMatchFailure(op, "left for -tosa-to-linalg");
    Type elementType = getElementTypeOrSelf(values);
    if (elementType != getElementTypeOrSelf(result))
      return rewriter.notifyMatchFailure(op, "the quantization differs");
    Type indexType = getElementTypeOrSelf(indices);
    if (!indexType.isSignlessInteger(32) && !indexType.isSignlessInteger(64))
      return rewriter.notifyMatchFailure(op, "the indices are not i32 or i64");

    // Give each operand a rank, and every size that any of the types knows.
    int64_t n = getCommonSize({{values, 0}, {indices, 0}, {result, 0}});
    int64_t k = getCommonSize({{values, 1}});
    int64_t w = getCommonSize({{indices, 1}, {result, 1}});
    int64_t c = getCommonSize({{values, 2}, {result, 2}});
    values = castToShape(b, values, {n, k, c});
    indices = castToShape(b, indices, {n, w});

    auto getSize = [&](Value tensor, int64_t dim) {
      return tensor::getMixedSize(b, b.getLoc(), tensor, dim);
    };
    auto toValue = [&](OpFoldResult size) {
      return getValueOrCreateConstantIndexOp(b, b.getLoc(), size);
    };
    SmallVector<OpFoldResult> resultSizes = {
        getSize(indices, 0), getSize(indices, 1), getSize(values, 2)};
    Value empty = tensor::EmptyOp::create(b, resultSizes, elementType);
    OpFoldResult zero = b.getIndexAttr(0);
    OpFoldResult one = b.getIndexAttr(1);
    SmallVector<Value> lowerBounds(2, toValue(zero));
    SmallVector<Value> steps(2, toValue(one));
    SmallVector<Value> upperBounds = {toValue(resultSizes[0]),
                                      toValue(resultSizes[1])};
    SmallVector<OpFoldResult> sizes = {one, one, resultSizes[2]};
    SmallVector<OpFoldResult> strides(3, one);
    auto rowType = RankedTensorType::get({c}, elementType);
    Value limit;
    if (options.checkGatherBounds) {
      limit = b.createOrFold<arith::IndexCastOp>(b.getI64Type(),
                                                 toValue(getSize(values, 1)));
    }

    auto buildBody = [&](OpBuilder &builder, Location loc, ValueRange ivs,
                         ValueRange iterArgs) -> scf::ValueVector {
      ImplicitLocOpBuilder body(loc, builder);
      Value index = tensor::ExtractOp::create(body, indices, ivs);
      if (limit)
        assertInBounds(body, op.getOperationName(), index, limit);
      index = arith::IndexCastOp::create(body, body.getIndexType(), index);

      SmallVector<OpFoldResult> from = {ivs[0], index, zero};
      SmallVector<OpFoldResult> to = {ivs[0], ivs[1], zero};
      Value row = tensor::ExtractSliceOp::create(body, rowType, values, from,
                                                 sizes, strides);
      return {tensor::InsertSliceOp::create(body, row, iterArgs.front(), to,
                                            sizes, strides)};
    };
    scf::LoopNest nest = scf::buildLoopNest(
        b, b.getLoc(), lowerBounds, upperBounds, steps, empty, buildBody);
    rewriter.replaceOp(op,
                       castToType(b, nest.results.front(), result.getType()));
    return success();
  }

private:
  TosaToSCFPassOptions options;
};
} // namespace

void mlir::tosa::populateTosaGatherToSCFPatterns(
    RewritePatternSet &patterns, const TosaToSCFPassOptions &options) {
  patterns.add<GatherOpConverter>(patterns.getContext(), options);
}
