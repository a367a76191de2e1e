//===- GatherScatterToSCF.cpp - Lower tensor.gather and scatter -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/Transforms/Passes.h"
#include "mlir/Dialect/Tensor/Transforms/Transforms.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/TensorEncoding.h"
#include "mlir/Transforms/DialectConversion.h"

namespace mlir::tensor {
#define GEN_PASS_DEF_TENSORLOWERGATHERSCATTER
#include "mlir/Dialect/Tensor/Transforms/Passes.h.inc"
} // namespace mlir::tensor

using namespace mlir;
using namespace mlir::tensor;

namespace {
/// A slice, with unit strides, of a tensor.
struct Slice {
  SmallVector<OpFoldResult> offsets;
  SmallVector<OpFoldResult> sizes;
};

/// What a gather and a scatter share. Both pair slices of an "indexed" tensor,
/// at the coordinates in `indices`, with consecutive slices of a "packed" one.
class SlicePairs {
public:
  SlicePairs(ImplicitLocOpBuilder &b, Value indexed, Value indices,
             ArrayRef<int64_t> dims, int64_t packedRank)
      : indices(indices), dims(dims) {
    for (int64_t dim = 0, e = getRank(indices) - 1; dim < e; ++dim)
      batchSizes.push_back(getMixedSize(b, b.getLoc(), indices, dim));
    bool rankReduced = packedRank != getRank(indices) - 1 + getRank(indexed);
    for (int64_t dim = 0, e = getRank(indexed); dim < e; ++dim) {
      bool isIndexed = llvm::is_contained(dims, dim);
      OpFoldResult size = isIndexed ? b.getIndexAttr(1)
                                    : getMixedSize(b, b.getLoc(), indexed, dim);
      indexedSizes.push_back(size);
      if (!isIndexed || !rankReduced)
        packedSizes.push_back(size);
      int64_t staticSize = cast<ShapedType>(indexed.getType()).getDimSize(dim);
      if (!isIndexed && staticSize != 1)
        sliceShape.push_back(staticSize);
    }
  }

  SmallVector<OpFoldResult> getPackedTensorSizes() const {
    return llvm::to_vector_of<OpFoldResult>(
        llvm::concat<const OpFoldResult>(batchSizes, packedSizes));
  }

  /// Builds the loops that copy each slice of `from` to its partner in `to`,
  /// and returns the updated `to`.
  Value copy(ImplicitLocOpBuilder &b, Value from, Value to,
             bool fromIsIndexed) const {
    // No offset, not even zero, is valid in a dimension of size zero.
    if (llvm::is_contained(sliceShape, 0))
      return to;
    Value zero = arith::ConstantOp::create(b, b.getIndexAttr(0));
    Value one = arith::ConstantOp::create(b, b.getIndexAttr(1));
    SmallVector<Value> ubs =
        getValueOrCreateConstantIndexOp(b, b.getLoc(), batchSizes);
    auto buildBody = [&](OpBuilder &builder, Location loc, ValueRange ivs,
                         ValueRange iterArgs) -> scf::ValueVector {
      ImplicitLocOpBuilder body(loc, builder);
      Slice source = getIndexedSlice(body, ivs);
      Slice target = getPackedSlice(body, ivs);
      if (!fromIsIndexed)
        std::swap(source, target);
      return {copySlice(body, from, source, iterArgs.front(), target)};
    };
    return scf::buildLoopNest(
               b, b.getLoc(), SmallVector<Value>(ubs.size(), zero), ubs,
               SmallVector<Value>(ubs.size(), one), to, buildBody)
        .results.front();
  }

private:
  static int64_t getRank(Value tensor) {
    return cast<ShapedType>(tensor.getType()).getRank();
  }

  Slice getIndexedSlice(ImplicitLocOpBuilder &b, ValueRange batch) const {
    Slice slice{{}, indexedSizes};
    slice.offsets.resize(indexedSizes.size(), b.getIndexAttr(0));
    for (auto [number, dim] : llvm::enumerate(dims)) {
      SmallVector<Value> position(batch);
      position.push_back(arith::ConstantOp::create(b, b.getIndexAttr(number)));
      Value coordinate = ExtractOp::create(b, indices, position);
      if (!coordinate.getType().isIndex())
        coordinate =
            arith::IndexCastUIOp::create(b, b.getIndexType(), coordinate);
      slice.offsets[dim] = coordinate;
    }
    return slice;
  }

  Slice getPackedSlice(ImplicitLocOpBuilder &b, ValueRange batch) const {
    Slice slice{llvm::to_vector_of<OpFoldResult>(batch), {}};
    slice.offsets.append(packedSizes.size(), b.getIndexAttr(0));
    slice.sizes.append(batch.size(), b.getIndexAttr(1));
    slice.sizes.append(packedSizes);
    return slice;
  }

  Value copySlice(ImplicitLocOpBuilder &b, Value from, const Slice &source,
                  Value to, const Slice &target) const {
    if (sliceShape.empty()) {
      auto getPosition = [&](const Slice &slice) {
        return getValueOrCreateConstantIndexOp(b, b.getLoc(), slice.offsets);
      };
      Value element = ExtractOp::create(b, from, getPosition(source));
      return InsertOp::create(b, element, to, getPosition(target));
    }
    auto getStrides = [&](const Slice &slice) {
      return SmallVector<OpFoldResult>(slice.sizes.size(), b.getIndexAttr(1));
    };
    auto type = cast<RankedTensorType>(from.getType()).clone(sliceShape);
    Value slice = ExtractSliceOp::create(b, type, from, source.offsets,
                                         source.sizes, getStrides(source));
    return InsertSliceOp::create(b, slice, to, target.offsets, target.sizes,
                                 getStrides(target));
  }

  Value indices;
  ArrayRef<int64_t> dims;
  /// The leading sizes of `indices`, which the loops run over.
  SmallVector<OpFoldResult> batchSizes;
  /// The sizes of a slice in the indexed tensor and, after the batch, in the
  /// packed one.
  SmallVector<OpFoldResult> indexedSizes, packedSizes;
  /// The shape of a slice, without any dimension of size one. If some were
  /// kept, a subview with dynamic strides could not tell which.
  SmallVector<int64_t> sliceShape;
};
} // namespace

/// Returns why `op`, a gather or a scatter, cannot be lowered, or null if it
/// can. The verifiers accept all of these.
static const char *findObstacle(Operation *op) {
  // Such an encoding is tied to the shape, and would not fit a slice.
  if (isa_and_present<VerifiableTensorEncoding>(
          cast<RankedTensorType>(op->getOperand(0).getType()).getEncoding()))
    return "its source has an encoding that cannot be sliced";
  auto scatterOp = dyn_cast<ScatterOp>(op);
  if (scatterOp &&
      !CastOp::areCastCompatible(scatterOp.getDestType(), scatterOp.getType()))
    return "its result does not have the type of its destination";
  return nullptr;
}

namespace {
/// Lowers
///
///   %r = tensor.gather %table[%ids] gather_dims([0])
///
/// to
///
///   %r = scf.for %i = 0 to N iter_args(%out = %empty) {
///     %id = tensor.extract %ids[%i, 0]
///     %row = tensor.extract_slice %table[%id, 0] [1, C] [1, 1]
///     tensor.insert_slice %row into %out[%i, 0] [1, C] [1, 1]
///   }
struct LowerGather : public OpRewritePattern<GatherOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(GatherOp op,
                                PatternRewriter &rewriter) const override {
    if (const char *obstacle = findObstacle(op))
      return rewriter.notifyMatchFailure(op, obstacle);
    ImplicitLocOpBuilder b(op.getLoc(), rewriter);
    RankedTensorType type = op.getResultType();
    SlicePairs pairs(b, op.getSource(), op.getIndices(), op.getGatherDims(),
                     type.getRank());
    Value empty = EmptyOp::create(b, pairs.getPackedTensorSizes(),
                                  type.getElementType(), type.getEncoding());
    rewriter.replaceOp(
        op, pairs.copy(b, op.getSource(), empty, /*fromIsIndexed=*/true));
    return success();
  }
};

/// Lowers a scatter to the loops of a gather with the two slices swapped. They
/// start from the destination.
struct LowerScatter : public OpRewritePattern<ScatterOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(ScatterOp op,
                                PatternRewriter &rewriter) const override {
    if (const char *obstacle = findObstacle(op))
      return rewriter.notifyMatchFailure(op, obstacle);
    ImplicitLocOpBuilder b(op.getLoc(), rewriter);
    SlicePairs pairs(b, op.getDest(), op.getIndices(), op.getScatterDims(),
                     op.getSourceType().getRank());
    Value result =
        pairs.copy(b, op.getSource(), op.getDest(), /*fromIsIndexed=*/false);
    if (result.getType() != op.getType())
      result = CastOp::create(b, op.getType(), result);
    rewriter.replaceOp(op, result);
    return success();
  }
};

struct LowerGatherScatterPass
    : public tensor::impl::TensorLowerGatherScatterBase<
          LowerGatherScatterPass> {
  void runOnOperation() override {
    bool supported = true;
    auto check = [&](auto op) {
      if (const char *obstacle = findObstacle(op)) {
        op.emitOpError("cannot be lowered: ") << obstacle;
        supported = false;
      }
    };
    getOperation()->walk([&](GatherOp op) { check(op); });
    getOperation()->walk([&](ScatterOp op) { check(op); });
    if (!supported)
      return signalPassFailure();

    ConversionTarget target(getContext());
    target.addIllegalOp<GatherOp, ScatterOp>();
    target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
    RewritePatternSet patterns(&getContext());
    populateLowerGatherScatterPatterns(patterns);
    if (failed(applyPartialConversion(getOperation(), target,
                                      std::move(patterns))))
      signalPassFailure();
  }
};
} // namespace

void tensor::populateLowerGatherScatterPatterns(RewritePatternSet &patterns) {
  patterns.add<LowerGather, LowerScatter>(patterns.getContext());
}
