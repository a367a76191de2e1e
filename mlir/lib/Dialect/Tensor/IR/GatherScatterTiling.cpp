//===- GatherScatterTiling.cpp - Tile gather and scatter ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Both ops pair slices of an "indexed" tensor with consecutive slices of a
// "packed" one: the result of a gather, or the source of a scatter. The packed
// tensor is their iteration domain. A tile of it is the same op on a slice of
// the indices, and on a slice of the indexed tensor that is whole in the
// dimensions that the indices choose from.
//
//===----------------------------------------------------------------------===//

#include "GatherScatterTiling.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace mlir::tensor;

namespace {
/// A slice with unit strides.
struct Tile {
  Tile() = default;
  Tile(ArrayRef<OpFoldResult> offsets, ArrayRef<OpFoldResult> sizes)
      : offsets(offsets), sizes(sizes) {}

  void append(OpFoldResult offset, OpFoldResult size) {
    offsets.push_back(offset);
    sizes.push_back(size);
  }

  ExtractSliceOp extractFrom(OpBuilder &b, Location loc, Value tensor) const {
    SmallVector<OpFoldResult> strides(sizes.size(), b.getIndexAttr(1));
    return ExtractSliceOp::create(b, loc, tensor, offsets, sizes, strides);
  }

  /// Returns whether this is known to span dimension `dim` of `tensor`.
  bool spans(Value tensor, int64_t dim) const {
    int64_t size = cast<ShapedType>(tensor.getType()).getDimSize(dim);
    if (!isZeroInteger(offsets[dim]))
      return false;
    if (!ShapedType::isDynamic(size))
      return isConstantIntValue(sizes[dim], size);
    using Variable = ValueBoundsConstraintSet::Variable;
    return ValueBoundsConstraintSet::compare(Variable(sizes[dim]),
                                             ValueBoundsConstraintSet::EQ,
                                             Variable(tensor, dim));
  }

  SmallVector<OpFoldResult> offsets, sizes;
};

/// Relates the dimensions of the packed tensor to those of the other two. They
/// are the batch, which the indices share, and then those of the indexed
/// tensor. Of these, the chosen ones are either all absent or all of size one.
struct Layout {
  Layout(Operation *op, Value indexed, Value indices, Value packed,
         ArrayRef<int64_t> chosenDims)
      : loc(op->getLoc()), indexed(indexed), indices(indices), packed(packed),
        chosenDims(chosenDims), batchRank(getRank(indices) - 1),
        rankReduced(getRank(packed) != batchRank + getRank(indexed)) {}
  explicit Layout(GatherOp op)
      : Layout(op, op.getSource(), op.getIndices(), op.getResult(),
               op.getGatherDims()) {}
  explicit Layout(ScatterOp op)
      : Layout(op, op.getDest(), op.getIndices(), op.getSource(),
               op.getScatterDims()) {}

  static int64_t getRank(Value tensor) {
    return cast<ShapedType>(tensor.getType()).getRank();
  }

  /// An encoding may not fit a tile, and a new destination would lack it. A
  /// slice cannot start in a dimension of size zero.
  bool canTile() const {
    return llvm::none_of(SmallVector<Value>{indexed, packed}, [](Value tensor) {
      auto type = cast<RankedTensorType>(tensor.getType());
      return type.getEncoding() || llvm::is_contained(type.getShape(), 0);
    });
  }

  bool isChosen(int64_t dim) const {
    return llvm::is_contained(chosenDims, dim);
  }

  /// Returns the dimensions of the packed tensor that stand for chosen ones.
  SmallVector<int64_t> getUnitDims() const {
    if (rankReduced)
      return {};
    return llvm::map_to_vector(chosenDims,
                               [&](int64_t dim) { return batchRank + dim; });
  }

  /// Returns the tile of the packed tensor that has the whole batch, and the
  /// same columns as `tile` of the indexed one.
  Tile getPackedTile(OpBuilder &b, const Tile &tile) const {
    Tile result;
    for (int64_t dim = 0; dim < batchRank; ++dim)
      result.append(b.getIndexAttr(0), getMixedSize(b, loc, indices, dim));
    for (int64_t dim = 0, e = getRank(indexed); dim < e; ++dim) {
      if (!isChosen(dim))
        result.append(tile.offsets[dim], tile.sizes[dim]);
      else if (!rankReduced)
        result.append(b.getIndexAttr(0), b.getIndexAttr(1));
    }
    return result;
  }

  SmallVector<OpFoldResult> getPackedSizes(OpBuilder &b) const {
    Tile whole;
    for (int64_t dim = 0, e = getRank(indexed); dim < e; ++dim) {
      whole.append(b.getIndexAttr(0), isChosen(dim)
                                          ? OpFoldResult()
                                          : getMixedSize(b, loc, indexed, dim));
    }
    return getPackedTile(b, whole).sizes;
  }

  SmallVector<Range> getIterationDomain(OpBuilder &b) const {
    return llvm::map_to_vector(getPackedSizes(b), [&](OpFoldResult size) {
      return Range{b.getIndexAttr(0), size, b.getIndexAttr(1)};
    });
  }

  Tile getIndicesTile(OpBuilder &b, const Tile &packed) const {
    Tile result(ArrayRef(packed.offsets).take_front(batchRank),
                ArrayRef(packed.sizes).take_front(batchRank));
    result.append(b.getIndexAttr(0), b.getIndexAttr(chosenDims.size()));
    return result;
  }

  Tile getIndexedTile(OpBuilder &b, const Tile &packed) const {
    Tile result;
    int64_t packedDim = batchRank;
    for (int64_t dim = 0, e = getRank(indexed); dim < e; ++dim) {
      if (isChosen(dim))
        result.append(b.getIndexAttr(0), getMixedSize(b, loc, indexed, dim));
      else
        result.append(packed.offsets[packedDim], packed.sizes[packedDim]);
      if (!isChosen(dim) || !rankReduced)
        ++packedDim;
    }
    return result;
  }

  /// Returns whether the type of a tile is static in the unit dimensions, as
  /// the ops require. It is not if the tile size there is more than one.
  bool keepsUnitDims(const Tile &packed) const {
    return llvm::all_of(getUnitDims(), [&](int64_t dim) {
      return isa<Attribute>(packed.sizes[dim]) &&
             isOneInteger(packed.sizes[dim]);
    });
  }

  /// Returns whether `tile` of the packed tensor is known to use all indices.
  bool spansBatch(const Tile &tile) const {
    return llvm::all_of(llvm::seq(batchRank), [&](int64_t dim) {
      return tile.spans(indices, dim) || tile.spans(packed, dim);
    });
  }

  Location loc;
  Value indexed, indices, packed;
  ArrayRef<int64_t> chosenDims;
  int64_t batchRank;
  bool rankReduced;
};

/// Tiling takes the sizes of a new destination from this.
struct GatherOpReifyShapes
    : public ReifyRankedShapedTypeOpInterface::ExternalModel<
          GatherOpReifyShapes, GatherOp> {
  LogicalResult reifyResultShapes(Operation *op, OpBuilder &b,
                                  ReifiedRankedShapedTypeDims &shapes) const {
    shapes.push_back(Layout(cast<GatherOp>(op)).getPackedSizes(b));
    return success();
  }
};

struct GatherOpTiling
    : public TilingInterface::ExternalModel<GatherOpTiling, GatherOp> {
  SmallVector<utils::IteratorType> getLoopIteratorTypes(Operation *op) const {
    return SmallVector<utils::IteratorType>(
        cast<GatherOp>(op).getResultType().getRank(),
        utils::IteratorType::parallel);
  }

  SmallVector<Range> getIterationDomain(Operation *op, OpBuilder &b) const {
    return Layout(cast<GatherOp>(op)).getIterationDomain(b);
  }

  FailureOr<TilingResult>
  getTiledImplementation(Operation *op, OpBuilder &b,
                         ArrayRef<OpFoldResult> offsets,
                         ArrayRef<OpFoldResult> sizes) const {
    auto gather = cast<GatherOp>(op);
    Layout layout(gather);
    if (!layout.canTile())
      return failure();
    Location loc = op->getLoc();
    Tile tile(offsets, sizes);
    ExtractSliceOp source =
        layout.getIndexedTile(b, tile).extractFrom(b, loc, gather.getSource());
    ExtractSliceOp indices =
        layout.getIndicesTile(b, tile).extractFrom(b, loc, gather.getIndices());
    Type type =
        GatherOp::inferResultType(source.getType(), indices.getType(),
                                  gather.getGatherDims(), layout.rankReduced);
    Operation *tiled =
        clone(b, op, type, ValueRange{source.getResult(), indices.getResult()});
    Value result = tiled->getResult(0);

    // Fused into a loop over the batch, the producer of the source would
    // compute every row in each iteration.
    SmallVector<Operation *> slices = {indices};
    if (layout.spansBatch(tile))
      slices.push_back(source);
    if (!layout.keepsUnitDims(tile)) {
      tile.offsets.assign(sizes.size(), b.getIndexAttr(0));
      result = tile.extractFrom(b, loc, result);
    }
    return TilingResult{{tiled}, {result}, slices};
  }

  LogicalResult
  getResultTilePosition(Operation *op, OpBuilder &b, unsigned resultNumber,
                        ArrayRef<OpFoldResult> offsets,
                        ArrayRef<OpFoldResult> sizes,
                        SmallVector<OpFoldResult> &resultOffsets,
                        SmallVector<OpFoldResult> &resultSizes) const {
    resultOffsets = llvm::to_vector(offsets);
    resultSizes = llvm::to_vector(sizes);
    return success();
  }

  FailureOr<TilingResult>
  generateResultTileValue(Operation *op, OpBuilder &b, unsigned resultNumber,
                          ArrayRef<OpFoldResult> offsets,
                          ArrayRef<OpFoldResult> sizes) const {
    FailureOr<TilingResult> result =
        getTiledImplementation(op, b, offsets, sizes);
    if (failed(result))
      return failure();
    // A loop that also yields the fused producer takes it from the first op.
    Operation *last = result->tiledValues.front().getDefiningOp();
    if (last != result->tiledOps.front())
      result->tiledOps.insert(result->tiledOps.begin(), last);
    return result;
  }
};

/// Tiling passes the destination from tile to tile through this.
struct ScatterOpDestination
    : public DestinationStyleOpInterface::ExternalModel<ScatterOpDestination,
                                                        ScatterOp> {
  MutableOperandRange getDpsInitsMutable(Operation *op) const {
    return cast<ScatterOp>(op).getDestMutable();
  }
};

struct ScatterOpTiling
    : public TilingInterface::ExternalModel<ScatterOpTiling, ScatterOp> {
  /// Tiles of the batch update the same tile of the result, one after another,
  /// as those of a reduction do.
  SmallVector<utils::IteratorType> getLoopIteratorTypes(Operation *op) const {
    auto scatter = cast<ScatterOp>(op);
    Layout layout(scatter);
    SmallVector<utils::IteratorType> types(layout.batchRank,
                                           utils::IteratorType::reduction);
    types.resize(scatter.getSourceType().getRank(),
                 utils::IteratorType::parallel);
    for (int64_t dim : layout.getUnitDims())
      types[dim] = utils::IteratorType::reduction;
    return types;
  }

  SmallVector<Range> getIterationDomain(Operation *op, OpBuilder &b) const {
    return Layout(cast<ScatterOp>(op)).getIterationDomain(b);
  }

  static bool canTile(ScatterOp op) {
    return Layout(op).canTile() && op.getDestType() == op.getType();
  }

  FailureOr<TilingResult>
  getTiledImplementation(Operation *op, OpBuilder &b,
                         ArrayRef<OpFoldResult> offsets,
                         ArrayRef<OpFoldResult> sizes) const {
    auto scatter = cast<ScatterOp>(op);
    if (!canTile(scatter))
      return failure();
    Location loc = op->getLoc();
    Layout layout(scatter);
    Tile tile(offsets, sizes);
    for (int64_t dim : layout.getUnitDims()) {
      tile.offsets[dim] = b.getIndexAttr(0);
      tile.sizes[dim] = b.getIndexAttr(1);
    }
    ExtractSliceOp source = tile.extractFrom(b, loc, scatter.getSource());
    ExtractSliceOp dest =
        layout.getIndexedTile(b, tile).extractFrom(b, loc, scatter.getDest());
    ExtractSliceOp indices = layout.getIndicesTile(b, tile).extractFrom(
        b, loc, scatter.getIndices());
    Operation *tiled = clone(
        b, op, dest.getType(),
        ValueRange{source.getResult(), dest.getResult(), indices.getResult()});

    TilingResult result{{tiled}, {tiled->getResult(0)}, {source, indices}};
    // Fused into a loop over the batch, the producer of the destination would
    // undo the earlier iterations.
    if (layout.spansBatch(tile))
      result.generatedSlices.push_back(dest);
    return result;
  }

  LogicalResult
  getResultTilePosition(Operation *op, OpBuilder &b, unsigned resultNumber,
                        ArrayRef<OpFoldResult> offsets,
                        ArrayRef<OpFoldResult> sizes,
                        SmallVector<OpFoldResult> &resultOffsets,
                        SmallVector<OpFoldResult> &resultSizes) const {
    Tile tile =
        Layout(cast<ScatterOp>(op)).getIndexedTile(b, Tile(offsets, sizes));
    resultOffsets = std::move(tile.offsets);
    resultSizes = std::move(tile.sizes);
    return success();
  }

  /// Any index may hit any part of a scattered dimension, so only a tile that
  /// spans all of those can be computed by itself.
  FailureOr<TilingResult>
  generateResultTileValue(Operation *op, OpBuilder &b, unsigned resultNumber,
                          ArrayRef<OpFoldResult> offsets,
                          ArrayRef<OpFoldResult> sizes) const {
    auto scatter = cast<ScatterOp>(op);
    Tile tile(offsets, sizes);
    if (!canTile(scatter) ||
        !llvm::all_of(scatter.getScatterDims(), [&](int64_t dim) {
          return tile.spans(scatter.getDest(), dim);
        }))
      return failure();

    Location loc = op->getLoc();
    Layout layout(scatter);
    Tile packed = layout.getPackedTile(b, tile);
    ExtractSliceOp source = packed.extractFrom(b, loc, scatter.getSource());
    ExtractSliceOp dest = tile.extractFrom(b, loc, scatter.getDest());
    Operation *tiled = clone(
        b, op, dest.getType(),
        ValueRange{source.getResult(), dest.getResult(), scatter.getIndices()});
    return TilingResult{{tiled}, {tiled->getResult(0)}, {source, dest}};
  }

  LogicalResult getIterationDomainTileFromOperandTiles(
      Operation *op, OpBuilder &b, ArrayRef<unsigned> operandNumbers,
      ArrayRef<SmallVector<OpFoldResult>> allOffsets,
      ArrayRef<SmallVector<OpFoldResult>> allSizes,
      SmallVectorImpl<OpFoldResult> &offsets,
      SmallVectorImpl<OpFoldResult> &sizes) const {
    auto scatter = cast<ScatterOp>(op);
    if (operandNumbers.size() != 1 ||
        operandNumbers.front() != scatter.getSourceMutable().getOperandNumber())
      return failure();
    Tile tile(allOffsets.front(), allSizes.front());
    if (!canTile(scatter) || !Layout(scatter).keepsUnitDims(tile))
      return failure();
    // Threads that share the batch would write the same tile of the result.
    if (isa<scf::ForallOp>(op->getParentOp()) &&
        !Layout(scatter).spansBatch(tile))
      return failure();
    offsets.assign(tile.offsets);
    sizes.assign(tile.sizes);
    return success();
  }

  FailureOr<TilingResult> getTiledImplementationFromOperandTiles(
      Operation *op, OpBuilder &b, ArrayRef<unsigned> operandNumbers,
      ArrayRef<SmallVector<OpFoldResult>> allOffsets,
      ArrayRef<SmallVector<OpFoldResult>> allSizes) const {
    Tile tile;
    if (failed(getIterationDomainTileFromOperandTiles(
            op, b, operandNumbers, allOffsets, allSizes, tile.offsets,
            tile.sizes)))
      return failure();
    return getTiledImplementation(op, b, tile.offsets, tile.sizes);
  }
};
} // namespace

void tensor::detail::attachGatherScatterTilingModels(MLIRContext &context) {
  GatherOp::attachInterface<GatherOpReifyShapes, GatherOpTiling>(context);
  ScatterOp::attachInterface<ScatterOpDestination, ScatterOpTiling>(context);
}
