//===- SliceRules.cpp - A slice lies within its source --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Slices may be speculated, so this holds only for one that is put to use; see
// Preconditions.h.
//
//===----------------------------------------------------------------------===//

#include "Engine.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ValueBoundsDialectInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// Returns `number` if it is a constant that is safe to compute with.
static std::optional<int64_t> getSmallConstant(OpFoldResult number) {
  AffineMap map = ValueBoundsConstraintSet::Variable(number).getMap();
  if (!map.isSingleConstant() ||
      !llvm::isInt<62>(map.getSingleConstantResult()))
    return std::nullopt;
  return map.getSingleConstantResult();
}

void value_bounds::populateSourceLimit(Value view, int64_t dim, Value source,
                                       int64_t sourceDim, OpFoldResult offset,
                                       OpFoldResult stride,
                                       ValueBoundsConstraintSet &cstr) {
  // A symbolic bound is better off with the size itself. A dynamic source leads
  // to many more values, which only a query at a place puts a limit on.
  Engine &engine = Engine::of(cstr);
  int64_t size = cast<ShapedType>(source.getType()).getDimSize(sourceDim);
  if (!engine.isThorough() || Engine::hasStopCondition(cstr) ||
      (ShapedType::isDynamic(size) && !engine.isAtPlace()))
    return;
  // With a stride of zero, one element is enough for any size.
  int64_t step = getSmallConstant(stride).value_or(0);
  if (step == 0)
    return;
  // An empty slice may start anywhere.
  AffineExpr room = cstr.getExpr(source, sourceDim);
  int64_t start = getSmallConstant(offset).value_or(0);
  if (!ShapedType::isDynamic(size) && step > 0)
    room = room - std::clamp<int64_t>(start, 0, size);
  cstr.bound(view)[dim] <= room.ceilDiv(std::abs(step));
}

void value_bounds::describeSlice(OffsetSizeAndStrideOpInterface slice,
                                 Value source, Premises &premises) {
  using Variable = ValueBoundsConstraintSet::Variable;
  for (auto [dim, size, stride] :
       llvm::enumerate(slice.getMixedSizes(), slice.getMixedStrides()))
    if (!getSmallConstant(size) && getSmallConstant(stride).value_or(0) != 0)
      premises.add({Variable(size), Order::le(), Variable(source, dim)});
}
