//===- FuseGathers.cpp - Read gathered rows in place ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A gather copies rows of a table into a new tensor. Where Linalg ops only read
// that tensor, they can read the table instead, one row at a time:
//
//   %rows = tensor.gather %table[%ids] gather_dims([0])
//   %sums = linalg.reduce ins(%rows) outs(%init) dimensions = [0]
//
// becomes
//
//   %sums = scf.for %i = 0 to N iter_args(%acc = %init) {
//     %id = tensor.extract %ids[%i, 0]
//     %row = tensor.extract_slice %table[%id, 0] [1, C] [1, 1]
//     linalg.reduce ins(%row) outs(%acc) dimensions = [0]
//   }
//
// This takes four steps:
//
// 1. Each reader absorbs the elementwise ops around it, as no fusion reaches it
//    once it is inside a loop.
// 2. Each reader is tiled by one, down to the last loop that chooses a row.
//    Only outer loops are tiled, so the order of a reduction does not change.
// 3. Each slice of one gathered row becomes a slice of the table. Reshapes keep
//    the order of elements, so the number of the row identifies it through any
//    that do not cut rows apart.
// 4. A loop that reduces short rows carries a vector instead of a tensor.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Linalg/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/Transforms/TilingInterfaceImpl.h"
#include "mlir/Dialect/SCF/Transforms/TileUsingInterface.h"
#include "mlir/Dialect/Tensor/IR/TensorTilingInterfaceImpl.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/Matchers.h"

namespace mlir {
#define GEN_PASS_DEF_LINALGFUSEGATHERSPASS
#include "mlir/Dialect/Linalg/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::linalg;

static RankedTensorType getTensorType(Value tensor) {
  return cast<RankedTensorType>(tensor.getType());
}

static bool isPlainTensor(Type type) {
  auto tensorType = dyn_cast<RankedTensorType>(type);
  return tensorType && !tensorType.getEncoding() &&
         !llvm::is_contained(tensorType.getShape(), 0);
}

/// Returns whether `op` gives the elements of its first operand, in the same
/// order, another ranked type.
static bool isReshape(Operation *op) {
  return isa_and_present<tensor::CollapseShapeOp, tensor::ExpandShapeOp,
                         tensor::CastOp>(op) &&
         isPlainTensor(op->getOperand(0).getType()) &&
         isPlainTensor(op->getResult(0).getType());
}

/// Returns the value that `tensor` is a reshape of, or else `tensor`.
static Value skipReshapes(Value tensor) {
  while (isReshape(tensor.getDefiningOp()))
    tensor = tensor.getDefiningOp()->getOperand(0);
  return tensor;
}

static bool hasSimpleMaps(LinalgOp op) {
  return llvm::all_of(op.getIndexingMapsArray(), [](AffineMap map) {
    return map.isProjectedPermutation(/*allowZeroInResults=*/true);
  });
}

/// Returns whether `op` computes each element of its one result by itself, with
/// no effects and no regard to its destination.
static bool isPureMap(GenericOp op) {
  if (!op || !op.hasPureTensorSemantics() || op.getNumResults() != 1)
    return false;
  OpOperand *init = op.getDpsInitOperand(0);
  return op.isAllParallelLoops() && hasSimpleMaps(op) &&
         op.getMatchingIndexingMap(init).isIdentity() &&
         !op.payloadUsesValueFromOperand(init) && isMemoryEffectFree(op);
}

//===----------------------------------------------------------------------===//
// Gathers
//===----------------------------------------------------------------------===//

namespace {
/// A `tensor.gather`, or a `linalg.generic` that gathers rows by element. The
/// leading dimensions of its result, the batch, choose a row. The others are
/// those of the row.
struct Gather {
  static std::optional<Gather> match(Operation *op);

  Value getResult() const { return op->getResult(0); }

  ArrayRef<int64_t> getRowShape() const {
    return getTensorType(getResult()).getShape().drop_front(batchRank);
  }

  /// Returns the shape of a row as a slice of the table: with no unit sizes.
  SmallVector<int64_t> getSliceShape() const {
    return llvm::filter_to_vector(getRowShape(),
                                  [](int64_t size) { return size != 1; });
  }

  /// Returns the rank of the batch in `tensor`, which is the result or a
  /// reshape of it, if its other dimensions are those of a row, or split them.
  std::optional<int64_t> getBatchRank(Value tensor) const;

  /// Computes the slice of the table that is gathered at `position`.
  void locateRow(ImplicitLocOpBuilder &b, ValueRange position,
                 SmallVectorImpl<OpFoldResult> &offsets,
                 SmallVectorImpl<OpFoldResult> &sizes) const;

  Operation *op;
  Value table;
  int64_t batchRank;
};
} // namespace

/// Returns the `tensor.extract` that `op` yields, if that steps through the
/// last dimension of a table as the last loop does, and nothing else depends on
/// that loop.
static tensor::ExtractOp matchRowExtract(GenericOp op) {
  if (!isPureMap(op) || op.getNumDpsInputs() == 0 || op.getNumLoops() == 0)
    return nullptr;
  Block *body = op.getBody();
  auto extract =
      body->getTerminator()->getOperand(0).getDefiningOp<tensor::ExtractOp>();
  if (!extract || extract->getBlock() != body || !extract->hasOneUse() ||
      extract.getIndices().empty() ||
      extract.getTensor().getParentBlock() == body)
    return nullptr;

  unsigned last = op.getNumLoops() - 1;
  auto column = extract.getIndices().back().getDefiningOp<IndexOp>();
  if (!column || column->getBlock() != body || column.getDim() != last ||
      !column->hasOneUse())
    return nullptr;
  for (OpOperand *input : op.getDpsInputOperands())
    if (op.getMatchingIndexingMap(input).isFunctionOfDim(last))
      return nullptr;
  for (Operation &nested : body->without_terminator()) {
    auto index = dyn_cast<IndexOp>(nested);
    if (nested.getNumRegions() != 0 || !isPure(&nested) ||
        (index && index != column && index.getDim() == last))
      return nullptr;
  }

  int64_t columns = getTensorType(extract.getTensor()).getShape().back();
  int64_t gathered = getTensorType(op.getResult(0)).getShape().back();
  return ShapedType::isDynamic(columns) || gathered <= columns ? extract
                                                               : nullptr;
}

std::optional<Gather> Gather::match(Operation *op) {
  Gather gather{op, Value(), 0};
  if (auto gatherOp = dyn_cast<tensor::GatherOp>(op)) {
    gather.table = gatherOp.getSource();
    gather.batchRank = gatherOp.getIndicesType().getRank() - 1;
  } else if (auto extract = matchRowExtract(dyn_cast<GenericOp>(op))) {
    gather.table = extract.getTensor();
    gather.batchRank = cast<GenericOp>(op).getNumLoops() - 1;
  }
  if (!gather.table || !isPlainTensor(gather.table.getType()) ||
      !isPlainTensor(gather.getResult().getType()))
    return std::nullopt;
  return gather;
}

/// Returns how to expand `from`, which has no unit sizes, to `to`.
static std::optional<SmallVector<ReassociationIndices>>
getExpansion(ArrayRef<int64_t> from, ArrayRef<int64_t> to) {
  SmallVector<ReassociationIndices> groups(from.size());
  int64_t dim = 0, rank = to.size();
  for (auto [size, group] : llvm::zip_equal(from, groups)) {
    for (int64_t product = 1; product != size; group.push_back(dim++)) {
      if (dim == rank)
        return std::nullopt;
      product = ShapedType::isDynamic(to[dim]) ? to[dim] : product * to[dim];
    }
  }
  for (; dim < rank && !groups.empty(); ++dim)
    groups.back().push_back(dim);
  return groups;
}

std::optional<int64_t> Gather::getBatchRank(Value tensor) const {
  Value source = tensor;
  while (auto castOp = source.getDefiningOp<tensor::CastOp>())
    source = castOp.getSource();
  if (source == getResult())
    return batchRank;

  if (ShapedType::isDynamicShape(getRowShape()))
    return std::nullopt;
  ArrayRef<int64_t> shape = getTensorType(tensor).getShape();
  int64_t rank = shape.size(), product = 1;
  int64_t rowSize = ShapedType::getNumElements(getRowShape());
  while (product < rowSize && rank > 0 &&
         !ShapedType::isDynamic(shape[rank - 1]))
    product *= shape[--rank];
  if (product != rowSize ||
      !getExpansion(getSliceShape(), shape.drop_front(rank)))
    return std::nullopt;
  return rank;
}

void Gather::locateRow(ImplicitLocOpBuilder &b, ValueRange position,
                       SmallVectorImpl<OpFoldResult> &offsets,
                       SmallVectorImpl<OpFoldResult> &sizes) const {
  int64_t rank = getTensorType(table).getRank();
  offsets.assign(rank, b.getIndexAttr(0));
  sizes.assign(rank, b.getIndexAttr(1));
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantOp::create(b, b.getIndexAttr(value));
  };

  if (auto gatherOp = dyn_cast<tensor::GatherOp>(op)) {
    for (int64_t dim = 0, number = 0; dim < rank; ++dim) {
      if (!llvm::is_contained(gatherOp.getGatherDims(), dim)) {
        sizes[dim] = tensor::getMixedSize(b, b.getLoc(), table, dim);
        continue;
      }
      SmallVector<Value> at(position);
      at.push_back(constant(number++));
      Value index = tensor::ExtractOp::create(b, gatherOp.getIndices(), at);
      if (!index.getType().isIndex())
        index = arith::IndexCastUIOp::create(b, b.getIndexType(), index);
      offsets[dim] = index;
    }
    return;
  }

  // Run the body once, up to the subscripts of the table.
  auto generic = cast<GenericOp>(op);
  IRMapping mapping;
  for (OpOperand *input : generic.getDpsInputOperands()) {
    SmallVector<Value> at;
    for (AffineExpr expr : generic.getMatchingIndexingMap(input).getResults()) {
      auto loop = dyn_cast<AffineDimExpr>(expr);
      at.push_back(loop ? position[loop.getPosition()] : constant(0));
    }
    Value element = input->get();
    if (isa<TensorType>(element.getType()))
      element = tensor::ExtractOp::create(b, element, at);
    mapping.map(generic.getMatchingBlockArgument(input), element);
  }
  tensor::ExtractOp extract = matchRowExtract(generic);
  for (Operation &nested : *generic.getBody()) {
    if (&nested == extract.getOperation())
      break;
    auto index = dyn_cast<IndexOp>(nested);
    if (!index)
      b.clone(nested, mapping);
    else if (index.getDim() < position.size())
      mapping.map(index.getResult(), position[index.getDim()]);
  }
  for (int64_t dim = 0; dim < rank - 1; ++dim)
    offsets[dim] = mapping.lookupOrDefault(extract.getIndices()[dim]);
  sizes.back() =
      tensor::getMixedSize(b, b.getLoc(), generic.getOutputs()[0], batchRank);
}

//===----------------------------------------------------------------------===//
// Readers
//===----------------------------------------------------------------------===//

/// Returns whether `use` takes only the shape of a Linalg op's result from its
/// value.
static bool isUnreadInit(OpOperand &use) {
  auto op = dyn_cast<GenericOp>(use.getOwner());
  return op && op.isDpsInit(&use) && !op.payloadUsesValueFromOperand(&use) &&
         op.getMatchingIndexingMap(&use).isPermutation();
}

/// Returns the uses of the elements of `tensor` and of its reshapes.
static SmallVector<OpOperand *> getReads(Value tensor) {
  SmallVector<OpOperand *> reads;
  SmallVector<Value> worklist = {tensor};
  while (!worklist.empty()) {
    for (OpOperand &use : worklist.pop_back_val().getUses()) {
      if (isReshape(use.getOwner()))
        worklist.push_back(use.getOwner()->getResult(0));
      else if (!isa<tensor::DimOp>(use.getOwner()))
        reads.push_back(&use);
    }
  }
  return reads;
}

/// Returns whether the buffer of the value of `use` is neither written nor
/// passed on there.
static bool isOnlyRead(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto op = dyn_cast<DestinationStyleOpInterface>(user))
    return op.isDpsInput(&use);
  return isa<tensor::DimOp, tensor::ExtractOp, tensor::GatherOp>(user);
}

/// Returns whether the table of `gather` can be read as late as `reader`. If it
/// were updated on the way, bufferization would have to copy all of it.
static bool canDelayUntil(const Gather &gather, Operation *reader) {
  auto isView = [](Operation *op) {
    return isReshape(op) || isa_and_present<tensor::ExtractSliceOp>(op);
  };
  auto getRoot = [&](Value value) {
    while (isView(value.getDefiningOp()))
      value = value.getDefiningOp()->getOperand(0);
    return value;
  };
  Value root = getRoot(gather.table);
  auto mayUpdate = [&](Operation *op) {
    if (!op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() &&
        !isMemoryEffectFree(op) && !hasSingleEffect<MemoryEffects::Read>(op) &&
        !hasSingleEffect<MemoryEffects::Allocate>(op))
      return WalkResult::interrupt();
    for (OpOperand &use : op->getOpOperands())
      if (!isView(op) && !isOnlyRead(use) && getRoot(use.get()) == root)
        return WalkResult::interrupt();
    return WalkResult::advance();
  };

  Operation *last = gather.op->getBlock()->findAncestorOpInBlock(*reader);
  if (!last || !gather.op->isBeforeInBlock(last))
    return false;
  for (Operation *op = gather.op; op != last;) {
    op = op->getNextNode();
    if (op->walk(mayUpdate).wasInterrupted())
      return false;
  }
  return true;
}

/// Returns how many outer loops of the Linalg op that owns `input` must be
/// fixed to choose one row of it, if no loop over a row is among them.
static std::optional<unsigned> countRowChoosingLoops(OpOperand *input,
                                                     int64_t batchRank) {
  AffineMap map =
      cast<LinalgOp>(input->getOwner()).getMatchingIndexingMap(input);
  unsigned count = 0;
  for (auto [dim, size, expr] : llvm::enumerate(
           getTensorType(input->get()).getShape(), map.getResults())) {
    if (size == 1)
      continue;
    auto loop = dyn_cast<AffineDimExpr>(expr);
    if (static_cast<int64_t>(dim) >= batchRank) {
      if (loop && loop.getPosition() < count)
        return std::nullopt;
    } else if (loop) {
      count = std::max(count, loop.getPosition() + 1);
    } else {
      return std::nullopt;
    }
  }
  return count;
}

/// Returns whether `use`, of a reshape of the result of `gather`, can be given
/// views of rows.
static bool canReadViews(const Gather &gather, OpOperand *use) {
  if (isUnreadInit(*use))
    return true;
  std::optional<int64_t> batchRank = gather.getBatchRank(use->get());
  if (!batchRank || !canDelayUntil(gather, use->getOwner()))
    return false;
  if (auto slice = dyn_cast<tensor::ExtractSliceOp>(use->getOwner())) {
    for (int64_t dim = 0; dim < *batchRank; ++dim)
      if (slice.getStaticSizes()[dim] != 1 &&
          slice.getSourceType().getDimSize(dim) != 1)
        return false;
    return llvm::all_of(slice->getUses(), [&](OpOperand &sliceUse) {
      return isOnlyRead(sliceUse) && canDelayUntil(gather, sliceUse.getOwner());
    });
  }
  auto op = dyn_cast<LinalgOp>(use->getOwner());
  return op && isa<TilingInterface>(op.getOperation()) &&
         op.hasPureTensorSemantics() && op.isDpsInput(use) &&
         hasSimpleMaps(op) && !Gather::match(op) &&
         llvm::all_of(op->getOperandTypes(),
                      [](Type type) {
                        return !isa<ShapedType>(type) || isPlainTensor(type);
                      }) &&
         countRowChoosingLoops(use, *batchRank);
}

static bool canReadViews(const Gather &gather) {
  return llvm::all_of(getReads(gather.getResult()), [&](OpOperand *use) {
    return canReadViews(gather, use);
  });
}

//===----------------------------------------------------------------------===//
// Step 1: elementwise fusion
//===----------------------------------------------------------------------===//

/// Returns the use of the elements of `tensor`, if there is exactly one.
static OpOperand *getOnlyRead(Value tensor) {
  OpOperand *read = nullptr;
  for (OpOperand &use : tensor.getUses()) {
    if (isa<tensor::DimOp>(use.getOwner()) || isUnreadInit(use))
      continue;
    if (read)
      return nullptr;
    read = &use;
  }
  return read;
}

/// Creates an empty tensor of `type`, with the dynamic sizes of `like`.
static Value createEmpty(OpBuilder &b, Type type, Value like) {
  SmallVector<Value> sizes =
      tensor::createDynamicDimValues(b, like.getLoc(), like);
  return tensor::EmptyOp::create(b, like.getLoc(), type, sizes);
}

/// Makes the uses that need only the shape of `tensor` take it from `like`.
static void redirectShapeUses(RewriterBase &rewriter, Value tensor,
                              Value like) {
  OpBuilder::InsertionGuard guard(rewriter);
  for (OpOperand *use :
       llvm::to_vector(llvm::make_pointer_range(tensor.getUses()))) {
    Value shape = like;
    if (isUnreadInit(*use)) {
      rewriter.setInsertionPoint(use->getOwner());
      shape = createEmpty(rewriter, tensor.getType(), like);
    } else if (!isa<tensor::DimOp>(use->getOwner())) {
      continue;
    }
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(shape); });
  }
}

/// Fuses the producer of `use` into its owner, if that does no work twice and
/// keeps the order in which the producer's operands are read.
static bool fuseProducer(RewriterBase &rewriter, OpOperand &use) {
  auto producer = use.get().getDefiningOp<GenericOp>();
  if (!isPureMap(producer) || getOnlyRead(use.get()) != &use ||
      !isa<GenericOp, ReduceOp>(use.getOwner()))
    return false;
  auto consumer = cast<LinalgOp>(use.getOwner());
  if (consumer->getBlock() != producer->getBlock() ||
      !consumer.hasPureTensorSemantics() || !consumer.isDpsInput(&use) ||
      !hasSimpleMaps(consumer) ||
      !consumer.getMatchingIndexingMap(&use).isIdentity() ||
      Gather::match(producer) || Gather::match(consumer))
    return false;

  redirectShapeUses(rewriter, use.get(), producer.getOutputs()[0]);
  rewriter.setInsertionPoint(consumer);
  unsigned number = use.getOperandNumber();
  Operation *generic = consumer;
  if (!isa<GenericOp>(generic))
    generic = *generalizeNamedOp(rewriter, consumer);
  OpOperand *operand = &generic->getOpOperand(number);
  if (areElementwiseOpsFusable(operand)) {
    rewriter.setInsertionPoint(generic);
    FailureOr<ElementwiseOpFusionResult> fused =
        fuseElementwiseOps(rewriter, operand);
    if (succeeded(fused)) {
      rewriter.replaceOp(generic, fused->fusedOp->getResults().take_back(
                                      generic->getNumResults()));
      rewriter.eraseOp(producer);
      return true;
    }
  }
  return generic != consumer.getOperation();
}

/// Returns whether `input` has the same element everywhere.
static bool isUniform(Value input) {
  auto type = dyn_cast<RankedTensorType>(input.getType());
  if (!type)
    return !isa<ShapedType>(input.getType());
  SplatElementsAttr splat;
  return type.hasStaticShape() && type.getNumElements() != 0 &&
         (type.getNumElements() == 1 ||
          matchPattern(input, m_Constant(&splat)));
}

/// Turns `reshape(op(rows))` into `op(reshape(rows))`, if any other inputs of
/// `op` are uniform, and that brings it next to another Linalg op.
static bool sinkBelowReshapes(RewriterBase &rewriter, const Gather &gather,
                              OpOperand *rows) {
  auto op = cast<GenericOp>(rows->getOwner());
  if (!isPureMap(op) || op.hasIndexSemantics() ||
      !op.getMatchingIndexingMap(rows).isIdentity() ||
      op.getShape(rows) != getTensorType(op.getResult(0)).getShape() ||
      !llvm::all_of(op.getDpsInputOperands(), [&](OpOperand *input) {
        return input == rows || isUniform(input->get());
      }))
    return false;
  SmallVector<Operation *> reshapes;
  OpOperand *read = getOnlyRead(op.getResult(0));
  while (read && isReshape(read->getOwner())) {
    reshapes.push_back(read->getOwner());
    read = getOnlyRead(reshapes.back()->getResult(0));
  }
  if (reshapes.empty() || !read ||
      !isa<GenericOp, ReduceOp>(read->getOwner()) ||
      reshapes.back()->getBlock() != op->getBlock() ||
      !gather.getBatchRank(read->get()))
    return false;

  Value input = rows->get();
  Type elementType = getTensorType(input).getElementType();
  redirectShapeUses(rewriter, op.getResult(0), input);
  for (Operation *reshape : reshapes) {
    rewriter.setInsertionPoint(reshape);
    Operation *copy = rewriter.clone(*reshape);
    copy->setOperand(0, input);
    input = copy->getResult(0);
    input.setType(getTensorType(input).clone(elementType));
    redirectShapeUses(rewriter, reshape->getResult(0), input);
  }

  // The uniform inputs become scalars, which fit any shape.
  Location loc = op.getLoc();
  RankedTensorType type = getTensorType(read->get());
  AffineMap identity = rewriter.getMultiDimIdentityMap(type.getRank());
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (OpOperand *operand : op.getDpsInputOperands()) {
    Value value = operand == rows ? input : operand->get();
    if (operand != rows && isa<TensorType>(value.getType())) {
      Value zero =
          arith::ConstantOp::create(rewriter, loc, rewriter.getIndexAttr(0));
      SmallVector<Value> origin(getTensorType(value).getRank(), zero);
      value = rewriter.createOrFold<tensor::ExtractOp>(loc, value, origin);
    }
    inputs.push_back(value);
    maps.push_back(operand == rows ? identity
                                   : AffineMap::get(type.getRank(), 0,
                                                    rewriter.getContext()));
  }
  maps.push_back(identity);
  Value init = createEmpty(rewriter, type, input);
  SmallVector<utils::IteratorType> iterators(type.getRank(),
                                             utils::IteratorType::parallel);
  auto sunk =
      GenericOp::create(rewriter, loc, TypeRange{type}, ValueRange(inputs),
                        ValueRange{init}, maps, iterators);
  rewriter.inlineRegionBefore(op.getRegion(), sunk.getRegion(),
                              sunk.getRegion().end());
  rewriter.replaceAllUsesWith(read->get(), sunk.getResult(0));
  for (Operation *reshape : llvm::reverse(reshapes))
    rewriter.eraseOp(reshape);
  rewriter.eraseOp(op);
  return true;
}

/// Makes one change around a reader of `gather`, and returns whether it did.
static bool growReader(RewriterBase &rewriter, const Gather &gather) {
  SmallVector<OpOperand *> reads = getReads(gather.getResult());
  for (OpOperand *read : reads) {
    if (isUnreadInit(*read)) {
      redirectShapeUses(rewriter, read->get(), read->get());
      return true;
    }
  }
  for (OpOperand *read : reads) {
    auto reader = dyn_cast<GenericOp>(read->getOwner());
    if (!reader)
      continue;
    for (OpOperand *input : reader.getDpsInputOperands())
      if (fuseProducer(rewriter, *input))
        return true;
    if (reader.getNumResults() != 1)
      continue;
    OpOperand *next = getOnlyRead(reader.getResult(0));
    if (next && canDelayUntil(gather, next->getOwner()) &&
        (fuseProducer(rewriter, *next) ||
         sinkBelowReshapes(rewriter, gather, read)))
      return true;
  }
  return false;
}

//===----------------------------------------------------------------------===//
// Step 2: tiling
//===----------------------------------------------------------------------===//

/// Makes `op` read one row of `gather` at a time, through slices. Adds the
/// innermost new loop, if any, to `rowLoops`.
static void tileByRows(RewriterBase &rewriter, const Gather &gather,
                       LinalgOp op, SmallVectorImpl<scf::ForOp> &rowLoops) {
  rewriter.setInsertionPoint(op);
  unsigned count = 0;
  for (OpOperand *input : op.getDpsInputOperands()) {
    Value rows = input->get();
    if (skipReshapes(rows) != gather.getResult())
      continue;
    std::optional<int64_t> batchRank = gather.getBatchRank(rows);
    assert(batchRank && "expected a reader that was checked");
    std::optional<unsigned> choosing = countRowChoosingLoops(input, *batchRank);
    assert(choosing && "expected a reader that was checked");
    unsigned loops = *choosing;
    count = std::max(count, loops);
    if (loops != 0)
      continue;
    // There is only one row, so tiling would not slice it.
    int64_t rank = getTensorType(rows).getRank();
    SmallVector<OpFoldResult> offsets(rank, rewriter.getIndexAttr(0));
    SmallVector<OpFoldResult> strides(rank, rewriter.getIndexAttr(1));
    Value slice = tensor::ExtractSliceOp::create(
        rewriter, op.getLoc(), rows, offsets,
        tensor::getMixedSizes(rewriter, op.getLoc(), rows), strides);
    rewriter.modifyOpInPlace(op, [&] { input->set(slice); });
  }
  if (count == 0)
    return;

  SmallVector<OpFoldResult> tileSizes(count, rewriter.getIndexAttr(1));
  scf::SCFTilingOptions options;
  options.setTileSizes(tileSizes);
  FailureOr<scf::SCFTilingResult> tiled = scf::tileUsingSCF(
      rewriter, cast<TilingInterface>(op.getOperation()), options);
  if (failed(tiled))
    return;
  rewriter.replaceOp(op, tiled->replacements);
  rowLoops.push_back(cast<scf::ForOp>(tiled->loops.back().getOperation()));
}

//===----------------------------------------------------------------------===//
// Step 3: views
//===----------------------------------------------------------------------===//

/// Returns the position in the batch of `gather` of the row that `slice` is of.
static SmallVector<Value> getBatchPosition(ImplicitLocOpBuilder &b,
                                           const Gather &gather,
                                           tensor::ExtractSliceOp slice,
                                           int64_t batchRank) {
  auto toValue = [&](OpFoldResult value) {
    return getValueOrCreateConstantIndexOp(b, b.getLoc(), value);
  };
  auto getSize = [&](Value tensor, int64_t dim) {
    return toValue(tensor::getMixedSize(b, b.getLoc(), tensor, dim));
  };
  SmallVector<OpFoldResult> offsets = slice.getMixedOffsets();
  offsets.truncate(batchRank);
  // An empty slice of a unit dimension may start at its end.
  for (int64_t dim = 0; dim < batchRank; ++dim)
    if (slice.getSourceType().getDimSize(dim) == 1)
      offsets[dim] = b.getIndexAttr(0);
  if (slice.getSource() == gather.getResult())
    return llvm::map_to_vector(offsets, toValue);

  Value number = toValue(b.getIndexAttr(0));
  SmallVector<Value> position(gather.batchRank, number);
  for (auto [dim, offset] : llvm::enumerate(offsets)) {
    if (dim != 0)
      number = b.createOrFold<arith::MulIOp>(number,
                                             getSize(slice.getSource(), dim));
    number = b.createOrFold<arith::AddIOp>(number, toValue(offset));
  }
  ArrayRef<int64_t> shape = getTensorType(gather.getResult()).getShape();
  for (int64_t dim = gather.batchRank - 1; dim >= 0; --dim) {
    if (llvm::count(shape.take_front(dim), 1) == dim) {
      position[dim] = number;
      break;
    }
    Value size = getSize(gather.getResult(), dim);
    position[dim] = b.createOrFold<arith::RemUIOp>(number, size);
    number = b.createOrFold<arith::DivUIOp>(number, size);
  }
  return position;
}

/// Makes `slice`, of one row of `gather`, a slice of the table.
static void sliceTable(RewriterBase &rewriter, const Gather &gather,
                       tensor::ExtractSliceOp slice) {
  rewriter.setInsertionPoint(slice);
  ImplicitLocOpBuilder b(gather.op->getLoc(), rewriter);
  std::optional<int64_t> knownRank = gather.getBatchRank(slice.getSource());
  assert(knownRank && "expected a slice that keeps rows whole");
  int64_t batchRank = *knownRank;
  SmallVector<OpFoldResult> offsets, sizes;
  gather.locateRow(b, getBatchPosition(b, gather, slice, batchRank), offsets,
                   sizes);

  // The row needs the rank of the tensor that it stands for.
  Value reshaped = slice.getSource();
  while (auto castOp = reshaped.getDefiningOp<tensor::CastOp>())
    reshaped = castOp.getSource();
  if (reshaped != gather.getResult())
    reshaped = slice.getSource();
  SmallVector<int64_t> shape(getTensorType(reshaped).getShape());
  std::fill_n(shape.begin(), batchRank, 1);
  RankedTensorType type = getTensorType(reshaped).clone(shape);

  SmallVector<OpFoldResult> strides(sizes.size(), b.getIndexAttr(1));
  Value row;
  if (decomposeMixedValues(sizes).first == shape) {
    row = tensor::ExtractSliceOp::create(b, type, gather.table, offsets, sizes,
                                         strides);
  } else {
    SmallVector<int64_t> sliceShape = gather.getSliceShape();
    row = tensor::ExtractSliceOp::create(b, type.clone(sliceShape),
                                         gather.table, offsets, sizes, strides);
    if (row.getType() != type) {
      row = tensor::ExpandShapeOp::create(b, type, row,
                                          *getExpansion(sliceShape, shape));
    }
  }

  offsets = slice.getMixedOffsets();
  std::fill_n(offsets.begin(), batchRank, b.getIndexAttr(0));
  rewriter.replaceOp(slice,
                     b.createOrFold<tensor::ExtractSliceOp>(
                         slice.getType(), row, offsets, slice.getMixedSizes(),
                         slice.getMixedStrides()));
}

/// Computes the sizes that are asked of the result of `reshape` from its
/// operands, so that no buffer is allocated only to be measured.
static void resolveSizes(RewriterBase &rewriter, Operation *reshape) {
  for (Operation *user : llvm::to_vector(reshape->getUsers())) {
    auto dimOp = dyn_cast<tensor::DimOp>(user);
    std::optional<int64_t> dim =
        dimOp ? dimOp.getConstantIndex() : std::nullopt;
    if (!dim || *dim < 0 || *dim >= getTensorType(dimOp.getSource()).getRank())
      continue;
    rewriter.setInsertionPoint(dimOp);
    Location loc = dimOp.getLoc();
    if (auto expand = dyn_cast<tensor::ExpandShapeOp>(reshape)) {
      rewriter.replaceOp(
          dimOp, getValueOrCreateConstantIndexOp(
                     rewriter, loc, expand.getMixedOutputShape()[*dim]));
      continue;
    }
    ReassociationIndices group = {*dim};
    if (auto collapse = dyn_cast<tensor::CollapseShapeOp>(reshape))
      group = collapse.getReassociationIndices()[*dim];
    Value size;
    for (int64_t sourceDim : group) {
      Value factor = rewriter.createOrFold<tensor::DimOp>(
          loc, reshape->getOperand(0), sourceDim);
      size = size ? rewriter.createOrFold<arith::MulIOp>(loc, size, factor)
                  : factor;
    }
    rewriter.replaceOp(dimOp, size);
  }
}

/// Removes `gather`, of whose result at most the sizes are still in use.
static void removeGather(RewriterBase &rewriter, const Gather &gather) {
  Operation *op = gather.op;
  SmallVector<Operation *> chain = {op};
  for (size_t i = 0; i < chain.size(); ++i)
    llvm::append_range(chain,
                       llvm::filter_to_vector(chain[i]->getUsers(), isReshape));
  for (Operation *reshape : llvm::reverse(llvm::drop_begin(chain))) {
    resolveSizes(rewriter, reshape);
    if (reshape->use_empty())
      rewriter.eraseOp(reshape);
  }
  if (op->use_empty())
    return rewriter.eraseOp(op);

  rewriter.setInsertionPoint(op);
  FailureOr<Value> shape =
      tensor::getOrCreateDestination(rewriter, op->getLoc(), op->getResult(0));
  if (succeeded(shape))
    rewriter.replaceOp(op, *shape);
}

//===----------------------------------------------------------------------===//
// Step 4: partial results in registers
//===----------------------------------------------------------------------===//

/// The size of a partial result that is still worth keeping in registers.
static constexpr int64_t maxVectorBits = 8192;

/// Returns whether `op` combines one row of each operand, or one element,
/// elementwise into the last dimension of its only result.
static bool isVectorizableRowOp(LinalgOp op) {
  if (!isa<GenericOp, ReduceOp>(op.getOperation()) ||
      op->getNumResults() != 1 || op.hasDynamicShape())
    return false;
  OpOperand *init = op.getDpsInitOperand(0);
  ArrayRef<AffineExpr> loops = op.getMatchingIndexingMap(init).getResults();
  if (loops.empty() || !isa<AffineDimExpr>(loops.back()))
    return false;
  auto column = cast<AffineDimExpr>(loops.back());
  for (auto [loop, size] : llvm::enumerate(op.getStaticLoopRanges()))
    if ((size == 1) == (loop == column.getPosition()))
      return false;

  for (OpOperand &operand : op->getOpOperands()) {
    // Other types are packed more tightly in a vector than in a buffer.
    Type type = getElementTypeOrSelf(operand.get());
    if (!type.isSignlessIntOrFloat() || type.getIntOrFloatBitWidth() < 8 ||
        !llvm::isPowerOf2_32(type.getIntOrFloatBitWidth()))
      return false;
    AffineMap map = op.getMatchingIndexingMap(&operand);
    if (map.isFunctionOfDim(column.getPosition()) &&
        map.getResults().back() != column)
      return false;
  }
  RankedTensorType type = getTensorType(init->get());
  return type.getNumElements() <=
             maxVectorBits / type.getElementTypeBitWidth() &&
         llvm::all_of(op.getBlock()->without_terminator(),
                      [](Operation &nested) {
                        return isa_and_present<arith::ArithDialect>(
                                   nested.getDialect()) &&
                               OpTrait::hasElementwiseMappableTraits(&nested) &&
                               llvm::none_of(nested.getOperandTypes(),
                                             llvm::IsaPred<ShapedType>);
                      });
}

static Value readVector(ImplicitLocOpBuilder &b, Value tensor, int64_t length) {
  Type type = getTensorType(tensor).getElementType();
  Value zero = arith::ConstantOp::create(b, b.getIndexAttr(0));
  Value padding = arith::ConstantOp::create(b, b.getZeroAttr(type));
  SmallVector<Value> origin(getTensorType(tensor).getRank(), zero);
  return vector::TransferReadOp::create(b, VectorType::get(length, type),
                                        tensor, origin, padding,
                                        ArrayRef<bool>(true));
}

/// Builds the vector form of `op`, with `partial` in the place of its init.
static Value vectorizeRowOp(ImplicitLocOpBuilder &b, LinalgOp op,
                            Value partial) {
  int64_t length = cast<VectorType>(partial.getType()).getNumElements();
  IRMapping vectors;
  vectors.map(op.getBlock()->getArguments().back(), partial);
  auto broadcast = [&](Value scalar) -> Value {
    return vector::BroadcastOp::create(
        b, VectorType::get(length, scalar.getType()), scalar);
  };
  for (OpOperand *input : op.getDpsInputOperands()) {
    Value value = input->get();
    ArrayRef<int64_t> shape = op.getShape(input);
    AffineMap map = op.getMatchingIndexingMap(input);
    if (!shape.empty() && shape.back() == length &&
        isa<AffineDimExpr>(map.getResults().back())) {
      value = readVector(b, value, length);
    } else if (isa<TensorType>(value.getType())) {
      Value zero = arith::ConstantOp::create(b, b.getIndexAttr(0));
      value = broadcast(tensor::ExtractOp::create(
          b, value, SmallVector<Value>(shape.size(), zero)));
    } else {
      value = broadcast(value);
    }
    vectors.map(op.getMatchingBlockArgument(input), value);
  }

  for (Operation &nested : *op.getBlock()) {
    // What is not mapped yet is defined outside of `op`.
    for (Value operand : nested.getOperands())
      if (!vectors.contains(operand))
        vectors.map(operand, broadcast(operand));
    if (isa<linalg::YieldOp>(nested))
      break;
    for (Value result : b.clone(nested, vectors)->getResults())
      result.setType(VectorType::get(length, result.getType()));
  }
  return vectors.lookup(op.getBlock()->getTerminator()->getOperand(0));
}

/// If each iteration of `loop` updates the same short row of a tensor, makes
/// the loop carry that row as a vector. A later compiler could not do so
/// without a proof that the buffers of the table and the result are distinct.
static void carryRowAsVector(RewriterBase &rewriter, scf::ForOp loop) {
  if (loop.getNumResults() != 1)
    return;
  BlockArgument carried = loop.getRegionIterArg(0);
  Operation *yield = loop.getBody()->getTerminator();
  auto insert = yield->getOperand(0).getDefiningOp<tensor::InsertSliceOp>();
  if (!insert)
    return;
  auto op = insert.getSource().getDefiningOp<LinalgOp>();
  if (!op || !isVectorizableRowOp(op))
    return;
  // Tiling has made the two slices alike.
  auto extract = op.getDpsInits()[0].getDefiningOp<tensor::ExtractSliceOp>();
  if (!extract || extract.getSource() != carried || !carried.hasNUses(2) ||
      !llvm::all_of(extract->getOperands().drop_front(), [&](Value operand) {
        return loop.isDefinedOutsideOfLoop(operand);
      }))
    return;

  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Value tensor = loop.getInitArgs()[0];
  rewriter.moveOpBefore(extract, loop);
  rewriter.modifyOpInPlace(extract,
                           [&] { extract.getSourceMutable().assign(tensor); });
  b.setInsertionPoint(loop);
  Value first = readVector(b, extract, extract.getType().getShape().back());
  Value result = loop.getResult(0);

  b.setInsertionPointAfter(loop);
  Value zero = arith::ConstantOp::create(b, b.getIndexAttr(0));
  SmallVector<Value> origin(extract.getType().getRank(), zero);
  auto write = vector::TransferWriteOp::create(b, first, extract.getResult(),
                                               origin, ArrayRef<bool>(true));
  Value updated = tensor::InsertSliceOp::create(
      b, write->getResult(0), tensor, extract.getMixedOffsets(),
      extract.getMixedSizes(), extract.getMixedStrides());
  rewriter.replaceAllUsesWith(result, updated);

  rewriter.modifyOpInPlace(loop, [&] {
    loop.getInitArgsMutable().assign(first);
    carried.setType(first.getType());
    result.setType(first.getType());
    write->setOperand(0, result);
    b.setInsertionPoint(op);
    yield->setOperand(0, vectorizeRowOp(b, op, carried));
  });
  rewriter.eraseOp(insert);
  rewriter.eraseOp(op);
}

//===----------------------------------------------------------------------===//
// Pass
//===----------------------------------------------------------------------===//

static void fuseGather(RewriterBase &rewriter, const Gather &gather,
                       SmallVectorImpl<scf::ForOp> &rowLoops) {
  if (getReads(gather.getResult()).empty() || !canReadViews(gather))
    return;
  while (growReader(rewriter, gather))
    continue;
  if (!canReadViews(gather))
    return;

  SetVector<Operation *> readers;
  for (OpOperand *read : getReads(gather.getResult()))
    if (isa<LinalgOp>(read->getOwner()))
      readers.insert(read->getOwner());
  for (Operation *reader : readers)
    tileByRows(rewriter, gather, cast<LinalgOp>(reader), rowLoops);

  for (OpOperand *read : getReads(gather.getResult()))
    if (auto slice = dyn_cast<tensor::ExtractSliceOp>(read->getOwner()))
      sliceTable(rewriter, gather, slice);
  if (getReads(gather.getResult()).empty())
    removeGather(rewriter, gather);
}

namespace {
struct LinalgFuseGathersPass
    : public impl::LinalgFuseGathersPassBase<LinalgFuseGathersPass> {
  void getDependentDialects(DialectRegistry &registry) const override {
    Base::getDependentDialects(registry);
    linalg::registerTilingInterfaceExternalModels(registry);
    tensor::registerTilingInterfaceExternalModels(registry);
  }

  void runOnOperation() override {
    // No step erases a gather other than the one that it works on.
    SmallVector<Operation *> ops;
    getOperation()->walk([&](Operation *op) {
      if (Gather::match(op) && !op->getParentOfType<LinalgOp>())
        ops.push_back(op);
    });
    IRRewriter rewriter(&getContext());
    SmallVector<scf::ForOp> rowLoops;
    for (Operation *op : ops)
      if (std::optional<Gather> gather = Gather::match(op))
        fuseGather(rewriter, *gather, rowLoops);
    for (scf::ForOp loop : rowLoops)
      carryRowAsVector(rewriter, loop);
  }
};
} // namespace
