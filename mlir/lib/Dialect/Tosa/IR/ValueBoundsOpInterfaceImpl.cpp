//===- ValueBoundsOpInterfaceImpl.cpp - Value bounds models ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most elementwise ops need no model: they have `ResultsBroadcastableShape`.
//
//===----------------------------------------------------------------------===//

#include "ValueBoundsOpInterfaceImpl.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ValueBoundsIntegerModels.h"
#include "mlir/Interfaces/ValueBoundsModels.h"

using namespace mlir;
using namespace mlir::tosa;
using namespace mlir::value_bounds;

/// Returns `values[pos]`, if there is such an entry.
static std::optional<int64_t> getEntry(ArrayRef<int64_t> values, int64_t pos) {
  return size_t(pos) < values.size() ? std::optional(values[pos])
                                     : std::nullopt;
}

/// Returns the entries of a `!tosa.shape`, or none if it is not a constant.
static SmallVector<int64_t> getEntries(Value shape) {
  DenseIntElementsAttr entries;
  if (!matchPattern(shape, m_Constant(&entries)))
    return {};
  return llvm::to_vector(entries.getValues<int64_t>());
}

/// Returns the size that entry `dim` of `sources` names.
static AffineExpr pickSize(ArrayRef<std::pair<Value, int64_t>> sources,
                           int64_t dim, ValueBoundsConstraintSet &cstr) {
  if (size_t(dim) >= sources.size())
    return nullptr;
  return cstr.getExpr(sources[dim].first, sources[dim].second);
}

/// Returns the number of places for a window of size `extent` along dimension
/// `dim` of the input of `op`. Dimension 1 is the first that has windows.
template <typename OpTy>
static AffineExpr countWindows(OpTy op, int64_t dim, AffineExpr extent,
                               ValueBoundsConstraintSet &cstr) {
  ArrayRef<int64_t> pad = op.getPad().slice(2 * (dim - 1), 2);
  AffineExpr room = cstr.getExpr(op.getInput(), dim) + pad[0] + pad[1] - extent;
  return room.floorDiv(cstr.getExpr(op.getStride()[dim - 1])) + 1;
}

/// Returns size `dim` of a convolution, other than that of its channels. The
/// kernel's sizes start at dimension `kernelDim` of the weights.
template <typename OpTy>
static AffineExpr getConvSize(OpTy op, int64_t dim, int64_t kernelDim,
                              ValueBoundsConstraintSet &cstr) {
  if (dim == 0)
    return cstr.getExpr(op.getInput(), 0);
  if (size_t(dim) > op.getStride().size())
    return nullptr;
  AffineExpr kernel = cstr.getExpr(op.getWeight(), kernelDim + dim - 1);
  return countWindows(op, dim, (kernel - 1) * op.getDilation()[dim - 1] + 1,
                      cstr);
}

namespace {
struct PoolSize {
  template <typename OpTy>
  static AffineExpr getSize(OpTy op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    if (dim != 1 && dim != 2)
      return cstr.getExpr(op.getInput(), dim);
    return countWindows(op, dim, cstr.getExpr(op.getKernel()[dim - 1]), cstr);
  }
};

struct ConvSize {
  template <typename OpTy>
  static AffineExpr getSize(OpTy op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    if (size_t(dim) == op.getStride().size() + 1)
      return cstr.getExpr(op.getWeight(), 0);
    return getConvSize(op, dim, /*kernelDim=*/1, cstr);
  }

  static AffineExpr getSize(DepthwiseConv2DOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    if (dim == 3)
      return getProductOfSizes(op.getWeight(), llvm::seq(2, 4), cstr);
    return getConvSize(op, dim, /*kernelDim=*/0, cstr);
  }

  static AffineExpr getSize(TransposeConv2DOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    if (dim == 3)
      return cstr.getExpr(op.getWeight(), 0);
    AffineExpr input = cstr.getExpr(op.getInput(), dim);
    if (dim != 1 && dim != 2)
      return input;
    ArrayRef<int64_t> pad = op.getOutPad().slice(2 * (dim - 1), 2);
    return (input - 1) * op.getStride()[dim - 1] + pad[0] + pad[1] +
           cstr.getExpr(op.getWeight(), dim);
  }
};

struct ReduceSize {
  template <typename OpTy>
  static AffineExpr getSize(OpTy op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    return dim == op.getAxis() ? cstr.getExpr(1)
                               : cstr.getExpr(op.getInput(), dim);
  }

  static AffineExpr getSize(ArgMaxOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    return cstr.getExpr(op.getInput(), dim + (dim >= op.getAxis()));
  }
};

struct ConcatSize {
  static AffineExpr getSize(ConcatOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    return getConcatenatedSize(op.getOutput(), op.getInput1(), op.getAxis(),
                               dim, cstr);
  }
};

struct GatherSize {
  static AffineExpr getSize(GatherOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    return pickSize(
        {{op.getValues(), 0}, {op.getIndices(), 1}, {op.getValues(), 2}}, dim,
        cstr);
  }
};

struct MatMulSize {
  static AffineExpr getSize(MatMulOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    return pickSize({{op.getA(), 0}, {op.getA(), 1}, {op.getB(), 2}}, dim,
                    cstr);
  }
};

struct MulSize {
  static AffineExpr getSize(MulOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    // The shift takes no part in broadcasting.
    populateBroadcast(op->getResult(0), dim, op->getOperands().take_front(2),
                      cstr);
    return nullptr;
  }
};

struct PadSize {
  static AffineExpr getSize(PadOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    if (dim > std::numeric_limits<int32_t>::max())
      return nullptr;
    SmallVector<int64_t> padding = getEntries(op.getPadding());
    std::optional<int64_t> low = getEntry(padding, 2 * dim);
    std::optional<int64_t> high = getEntry(padding, 2 * dim + 1);
    // Shape inference takes a negative amount to be unknown.
    if (low < 0 || high < 0)
      return nullptr;
    return cstr.getExpr(op.getInput1(), dim) + *low + *high;
  }
};

struct ReshapeSize {
  static AffineExpr getSize(ReshapeOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    SmallVector<int64_t> shape = getEntries(op.getShape());
    std::optional<int64_t> size = getEntry(shape, dim);
    if (size == -1)
      return getRemainingSize(op.getInput1(), shape, dim, cstr);
    return size >= 0 ? cstr.getExpr(*size) : nullptr;
  }
};

struct ResizeSize {
  static AffineExpr getSize(ResizeOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    AffineExpr input = cstr.getExpr(op.getInput(), dim);
    if (dim != 1 && dim != 2)
      return input;
    SmallVector<int64_t> scale = getEntries(op.getScale());
    SmallVector<int64_t> offset = getEntries(op.getOffset());
    SmallVector<int64_t> border = getEntries(op.getBorder());
    if (scale.size() != 4 || offset.size() != 2 || border.size() != 2)
      return nullptr;
    AffineExpr last = (input - 1) * scale[2 * dim - 2] -
                      cstr.getExpr(offset[dim - 1]) + border[dim - 1];
    return last.floorDiv(cstr.getExpr(scale[2 * dim - 1])) + 1;
  }
};

struct RFFT2dSize {
  static AffineExpr getSize(RFFT2dOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    AffineExpr input = cstr.getExpr(op.getInputReal(), dim);
    return dim == 2 ? input.floorDiv(2) + 1 : input;
  }
};

struct SliceSize {
  static AffineExpr getSize(SliceOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    std::optional<int64_t> size = getEntry(getEntries(op.getSize()), dim);
    std::optional<int64_t> start = getEntry(getEntries(op.getStart()), dim);
    if (size == -1 && start >= 0)
      return cstr.getExpr(op.getInput1(), dim) - *start;
    return size >= 0 ? cstr.getExpr(*size) : nullptr;
  }
};

struct TileSize {
  static AffineExpr getSize(TileOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    std::optional<int64_t> multiple =
        getEntry(getEntries(op.getMultiples()), dim);
    return multiple >= 0 ? cstr.getExpr(op.getInput1(), dim) * *multiple
                         : nullptr;
  }
};

struct TransposeSize {
  static AffineExpr getSize(TransposeOp op, int64_t dim,
                            ValueBoundsConstraintSet &cstr) {
    ArrayRef<int32_t> perms = op.getPerms();
    return size_t(dim) < perms.size() ? cstr.getExpr(op.getInput1(), perms[dim])
                                      : nullptr;
  }
};

/// Returns operand `pos` of the `tosa.yield` that ends `region`, or null: the
/// verifiers do not check that there is one.
Value getYielded(Region &region, unsigned pos) {
  if (!region.hasOneBlock() || region.front().empty())
    return nullptr;
  auto yieldOp = dyn_cast<YieldOp>(region.front().back());
  return yieldOp && pos < yieldOp.getNumOperands() ? yieldOp.getOperand(pos)
                                                   : Value();
}

struct IfOpInterface
    : ValueBoundsOpInterface::ExternalModel<IfOpInterface, IfOp> {
  void populateBoundsForShapedValueDim(Operation *op, Value value, int64_t dim,
                                       ValueBoundsConstraintSet &cstr) const {
    if (!cstr.admitsOptionalModel())
      return;
    if (auto arg = dyn_cast<BlockArgument>(value)) {
      ValueRange inputs = cast<IfOp>(op).getInputList();
      if (arg.getArgNumber() < inputs.size())
        cstr.bound(value)[dim] == cstr.getExpr(inputs[arg.getArgNumber()], dim);
      return;
    }
    SmallVector<ValueBoundsConstraintSet::Alternative> alternatives;
    for (Region &region : op->getRegions()) {
      Value yielded =
          getYielded(region, cast<OpResult>(value).getResultNumber());
      if (!yielded)
        return;
      alternatives.push_back(cstr.getExpr(yielded, dim));
    }
    cstr.bound(value)[dim].isOneOf(alternatives);
  }
};

struct WhileOpInterface
    : ValueBoundsOpInterface::ExternalModel<WhileOpInterface, WhileOp> {
  void populateBoundsForShapedValueDim(Operation *op, Value value, int64_t dim,
                                       ValueBoundsConstraintSet &cstr) const {
    if (!cstr.admitsOptionalModel())
      return;
    Region &body = cast<WhileOp>(op).getBodyGraph();
    auto arg = dyn_cast<BlockArgument>(value);
    unsigned pos =
        arg ? arg.getArgNumber() : cast<OpResult>(value).getResultNumber();
    // An argument of the condition is like a result: the body is not running.
    Value yielded = getYielded(body, pos);
    if (yielded && pos < op->getNumOperands() && pos < body.getNumArguments() &&
        isa<ShapedType>(body.getArgument(pos).getType()))
      cstr.bound(value)[dim].isCarried(op->getOperand(pos),
                                       body.getArgument(pos), yielded);
  }
};

struct TosaValueBoundsInterface : ValueBoundsDialectInterface {
  using ValueBoundsDialectInterface::ValueBoundsDialectInterface;

  Alternatives getElementCases(OpResult tensor, AffineExpr element,
                               ValueBoundsConstraintSet &cstr) const final {
    Operation *op = tensor.getOwner();
    if (isa<GatherOp, IdentityOp, ReshapeOp, ReverseOp, SliceOp, TileOp,
            TransposeOp>(op) ||
        (isa<CastOp>(op) && getWidth(getElementTypeOrSelf(op->getOperand(0))) <=
                                getWidth(getElementTypeOrSelf(tensor))))
      return {getSomeElement(op->getOperand(0), cstr)};
    if (isa<BitwiseAndOp, MaximumOp, MinimumOp>(op)) {
      AffineExpr lhs = getSomeElement(op->getOperand(0), cstr);
      AffineExpr rhs = getSomeElement(op->getOperand(1), cstr);
      Binary kind = isa<MinimumOp>(op) ? Binary::MinS : Binary::MaxS;
      return getCases(isa<BitwiseAndOp>(op) ? Binary::And : kind, lhs, rhs,
                      element);
    }
    auto clampOp = dyn_cast<ClampOp>(op);
    if (!clampOp)
      return {};
    auto min = dyn_cast<IntegerAttr>(clampOp.getMinValAttr());
    auto max = dyn_cast<IntegerAttr>(clampOp.getMaxValAttr());
    if (!min || !max)
      return {};
    AffineExpr low = cstr.getExpr(min.getValue().getSExtValue());
    AffineExpr high = cstr.getExpr(max.getValue().getSExtValue());
    Alternatives cases;
    cases.push_back({element, {element - low, high - element}});
    return cases;
  }
};
} // namespace

void tosa::attachValueBoundsModels(MLIRContext &context) {
  attachResultSizeRule<SameShapeAsOperand<0>, CastOp, IdentityOp, NegateOp,
                       RescaleOp, ReverseOp, ScatterOp, TableOp>(context);
  attachResultSizeRule<PoolSize, AvgPool2dOp, MaxPool2dOp>(context);
  attachResultSizeRule<ConvSize, Conv2DOp, Conv3DOp, DepthwiseConv2DOp,
                       TransposeConv2DOp>(context);
  attachResultSizeRule<ReduceSize, ArgMaxOp, ReduceAllOp, ReduceAnyOp,
                       ReduceMaxOp, ReduceMinOp, ReduceProductOp, ReduceSumOp>(
      context);
  attachResultSizeRule<ConcatSize, ConcatOp>(context);
  attachResultSizeRule<GatherSize, GatherOp>(context);
  attachResultSizeRule<MatMulSize, MatMulOp>(context);
  attachResultSizeRule<MulSize, MulOp>(context);
  attachResultSizeRule<PadSize, PadOp>(context);
  attachResultSizeRule<ReshapeSize, ReshapeOp>(context);
  attachResultSizeRule<ResizeSize, ResizeOp>(context);
  attachResultSizeRule<RFFT2dSize, RFFT2dOp>(context);
  attachResultSizeRule<SliceSize, SliceOp>(context);
  attachResultSizeRule<TileSize, TileOp>(context);
  attachResultSizeRule<TransposeSize, TransposeOp>(context);
  IfOp::attachInterface<IfOpInterface>(context);
  WhileOp::attachInterface<WhileOpInterface>(context);
  // The dialect is still being loaded, so the context cannot look it up.
  OperationName(ClampOp::getOperationName(), &context)
      .getDialect()
      ->addInterfaces<TosaValueBoundsInterface>();
}
