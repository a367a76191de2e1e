//===- ValueBoundsOpInterfaceImpl.cpp - Value bounds models ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Elementwise ops need no model: they have `ResultsBroadcastableShape`.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Tosa/IR/ValueBoundsOpInterfaceImpl.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ValueBoundsModels.h"

using namespace mlir;
using namespace mlir::tosa;
using namespace mlir::value_bounds;

using Set = ValueBoundsConstraintSet;

/// Returns `values[pos]`, if there is such an entry.
static std::optional<int64_t> getEntry(ArrayRef<int64_t> values, int64_t pos) {
  return size_t(pos) < values.size() ? std::optional(values[pos])
                                     : std::nullopt;
}

/// Returns element number `pos` of `tensor`, if that is a constant.
static std::optional<int64_t> getEntry(Value tensor, int64_t pos) {
  DenseIntElementsAttr elements;
  if (!matchPattern(tensor, m_Constant(&elements)) || pos >= elements.size())
    return std::nullopt;
  return elements.getValues<APInt>()[pos].getSExtValue();
}

/// Returns the size that entry `dim` of `sources` names.
static AffineExpr pickSize(ArrayRef<std::pair<Value, int64_t>> sources,
                           int64_t dim, Set &cstr) {
  if (size_t(dim) >= sources.size())
    return nullptr;
  return cstr.getExpr(sources[dim].first, sources[dim].second);
}

/// Returns the number of places for a window of size `extent` along dimension
/// `dim` of the input of `op`. Dimension 1 is the first that has windows.
template <typename OpTy>
static AffineExpr countWindows(OpTy op, int64_t dim, AffineExpr extent,
                               Set &cstr) {
  ArrayRef<int64_t> pad = op.getPad().slice(2 * (dim - 1), 2);
  AffineExpr room = cstr.getExpr(op.getInput(), dim) + pad[0] + pad[1] - extent;
  return room.floorDiv(cstr.getExpr(op.getStride()[dim - 1])) + 1;
}

/// Returns size `dim` of a convolution, other than that of its channels. The
/// kernel's sizes start at dimension `kernelDim` of the weights.
template <typename OpTy>
static AffineExpr getConvSize(OpTy op, int64_t dim, int64_t kernelDim,
                              Set &cstr) {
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
  static AffineExpr getSize(OpTy op, int64_t dim, Set &cstr) {
    if (dim != 1 && dim != 2)
      return cstr.getExpr(op.getInput(), dim);
    return countWindows(op, dim, cstr.getExpr(op.getKernel()[dim - 1]), cstr);
  }
};

struct ConvSize {
  template <typename OpTy>
  static AffineExpr getSize(OpTy op, int64_t dim, Set &cstr) {
    if (size_t(dim) == op.getStride().size() + 1)
      return cstr.getExpr(op.getWeight(), 0);
    return getConvSize(op, dim, /*kernelDim=*/1, cstr);
  }

  static AffineExpr getSize(DepthwiseConv2DOp op, int64_t dim, Set &cstr) {
    if (dim == 3)
      return getProductOfSizes(op.getWeight(), llvm::seq(2, 4), cstr);
    return getConvSize(op, dim, /*kernelDim=*/0, cstr);
  }

  static AffineExpr getSize(TransposeConv2DOp op, int64_t dim, Set &cstr) {
    if (std::optional<int64_t> size = getEntry(op.getOutShape(), dim);
        size >= 0)
      return cstr.getExpr(*size);
    if (dim == 3)
      return cstr.getExpr(op.getFilter(), 0);
    AffineExpr input = cstr.getExpr(op.getInput(), dim);
    if (dim != 1 && dim != 2)
      return input;
    ArrayRef<int64_t> pad = op.getOutPad().slice(2 * (dim - 1), 2);
    return (input - 1) * op.getStride()[dim - 1] + pad[0] + pad[1] +
           cstr.getExpr(op.getFilter(), dim);
  }
};

struct ReduceSize {
  template <typename OpTy>
  static AffineExpr getSize(OpTy op, int64_t dim, Set &cstr) {
    return dim == op.getAxis() ? cstr.getExpr(1)
                               : cstr.getExpr(op.getInput(), dim);
  }

  static AffineExpr getSize(ArgMaxOp op, int64_t dim, Set &cstr) {
    return cstr.getExpr(op.getInput(), dim + (dim >= op.getAxis()));
  }
};

struct OtherSize {
  static AffineExpr getSize(ConcatOp op, int64_t dim, Set &cstr) {
    return getConcatenatedSize(op.getOutput(), op.getInput1(), op.getAxis(),
                               dim, cstr);
  }

  static AffineExpr getSize(FullyConnectedOp op, int64_t dim, Set &cstr) {
    return pickSize({{op.getInput(), 0}, {op.getWeight(), 0}}, dim, cstr);
  }

  static AffineExpr getSize(GatherOp op, int64_t dim, Set &cstr) {
    return pickSize(
        {{op.getValues(), 0}, {op.getIndices(), 1}, {op.getValues(), 2}}, dim,
        cstr);
  }

  static AffineExpr getSize(MatMulOp op, int64_t dim, Set &cstr) {
    return pickSize({{op.getA(), 0}, {op.getA(), 1}, {op.getB(), 2}}, dim,
                    cstr);
  }

  static AffineExpr getSize(PadOp op, int64_t dim, Set &cstr) {
    if (dim > std::numeric_limits<int32_t>::max())
      return nullptr;
    std::optional<int64_t> low = getEntry(op.getPadding(), 2 * dim);
    std::optional<int64_t> high = getEntry(op.getPadding(), 2 * dim + 1);
    // Shape inference takes a negative amount to be unknown.
    if (low < 0 || high < 0)
      return nullptr;
    return cstr.getExpr(op.getInput1(), dim) + *low + *high;
  }

  static AffineExpr getSize(ReshapeOp op, int64_t dim, Set &cstr) {
    std::optional<int64_t> size = getEntry(op.getNewShape(), dim);
    if (size == -1)
      return getRemainingSize(op.getInput1(), op.getNewShape(), dim, cstr);
    return size >= 0 ? cstr.getExpr(*size) : nullptr;
  }

  static AffineExpr getSize(ResizeOp op, int64_t dim, Set &cstr) {
    AffineExpr input = cstr.getExpr(op.getInput(), dim);
    if (dim != 1 && dim != 2)
      return input;
    ArrayRef<int64_t> scale = op.getScale().slice(2 * (dim - 1), 2);
    AffineExpr last = (input - 1) * scale[0] -
                      cstr.getExpr(op.getOffset()[dim - 1]) +
                      op.getBorder()[dim - 1];
    return last.floorDiv(cstr.getExpr(scale[1])) + 1;
  }

  static AffineExpr getSize(RFFT2dOp op, int64_t dim, Set &cstr) {
    AffineExpr input = cstr.getExpr(op.getInput(), dim);
    return dim == 2 ? input.floorDiv(2) + 1 : input;
  }

  static AffineExpr getSize(SliceOp op, int64_t dim, Set &cstr) {
    std::optional<int64_t> size = getEntry(op.getSize(), dim);
    std::optional<int64_t> start = getEntry(op.getStart(), dim);
    if (size == -1 && start >= 0)
      return cstr.getExpr(op.getInput(), dim) - *start;
    return size >= 0 ? cstr.getExpr(*size) : nullptr;
  }

  static AffineExpr getSize(TileOp op, int64_t dim, Set &cstr) {
    std::optional<int64_t> multiple = getEntry(op.getMultiples(), dim);
    return multiple >= 0 ? cstr.getExpr(op.getInput1(), dim) * *multiple
                         : nullptr;
  }

  static AffineExpr getSize(TransposeOp op, int64_t dim, Set &cstr) {
    std::optional<int64_t> source = getEntry(op.getPerms(), dim);
    return source ? cstr.getExpr(op.getInput1(), *source) : nullptr;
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
                                       Set &cstr) const {
    if (!cstr.admitsOptionalModel())
      return;
    if (auto arg = dyn_cast<BlockArgument>(value)) {
      ValueRange inputs = cast<IfOp>(op).getInputs();
      if (arg.getArgNumber() < inputs.size())
        cstr.bound(value)[dim] == cstr.getExpr(inputs[arg.getArgNumber()], dim);
      return;
    }
    SmallVector<Set::Alternative> alternatives;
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
                                       Set &cstr) const {
    if (!cstr.admitsOptionalModel())
      return;
    Region &body = cast<WhileOp>(op).getBody();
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
} // namespace

void tosa::registerValueBoundsOpInterfaceExternalModels(
    DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *ctx, TosaDialect *dialect) {
    attachResultSizeRule<SameShapeAsOperand<0>, CastOp, ErfOp, FFT2dOp,
                         IdentityOp, RescaleOp, ReverseOp, ScatterOp, TableOp>(
        *ctx);
    attachResultSizeRule<PoolSize, AvgPool2dOp, MaxPool2dOp>(*ctx);
    attachResultSizeRule<ConvSize, Conv2DOp, Conv3DOp, DepthwiseConv2DOp,
                         TransposeConv2DOp>(*ctx);
    attachResultSizeRule<ReduceSize, ArgMaxOp, ReduceAllOp, ReduceAnyOp,
                         ReduceMaxOp, ReduceMinOp, ReduceProdOp, ReduceSumOp>(
        *ctx);
    attachResultSizeRule<OtherSize, ConcatOp, FullyConnectedOp, GatherOp,
                         MatMulOp, PadOp, ReshapeOp, ResizeOp, RFFT2dOp,
                         SliceOp, TileOp, TransposeOp>(*ctx);
    IfOp::attachInterface<IfOpInterface>(*ctx);
    WhileOp::attachInterface<WhileOpInterface>(*ctx);
  });
}
