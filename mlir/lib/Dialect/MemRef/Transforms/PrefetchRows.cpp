//===- PrefetchRows.cpp - Prefetch rows of large tables -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A processor cannot predict an address that is loaded from memory. So
//
//   scf.for %i = ... {
//     %id = memref.load %ids[%i]
//     %row = memref.subview %table[%id, 0] [1, C] [1, 1]
//
// gets, before the subview,
//
//     %later = memref.load %ids[min(%i + distance, size(%ids) - 1)]
//     memref.prefetch %table[min(%later, size(%table) - 1), ...]
//
// The new load stands right after the old one, which shows that `%ids` is alive
// and not empty. It is bounded by that buffer, not by the loop, and so looks
// ahead into the next run of an inner loop too. What it finds may never be used
// as an index, hence the second bound. A wrong guess costs only time.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "llvm/Support/CheckedArithmetic.h"

namespace mlir::memref {
#define GEN_PASS_DEF_MEMREFPREFETCHROWSPASS
#include "mlir/Dialect/MemRef/Transforms/Passes.h.inc"
} // namespace mlir::memref

using namespace mlir;
using namespace mlir::memref;

static constexpr int64_t cacheLineBytes = 64;
/// The processor finds the rest of a longer row by itself.
static constexpr int64_t maxRowBytes = 512;

/// Returns by how much `value` grows in each iteration of `loop`, if that is a
/// constant that shows within `depth` ops.
static std::optional<int64_t> getGrowth(Value value, scf::ForOp loop,
                                        unsigned depth = 6) {
  if (value == loop.getInductionVar())
    return getConstantIntValue(loop.getStep());
  if (loop.isDefinedOutsideOfLoop(value) || getConstantIntValue(value))
    return 0;
  Operation *op = value.getDefiningOp();
  if (depth == 0 || !isa_and_present<arith::AddIOp, arith::MulIOp>(op))
    return std::nullopt;
  std::optional<int64_t> lhs = getGrowth(op->getOperand(0), loop, depth - 1);
  std::optional<int64_t> rhs = getGrowth(op->getOperand(1), loop, depth - 1);
  if (!lhs || !rhs)
    return std::nullopt;
  if (isa<arith::AddIOp>(op) || (*lhs == 0 && *rhs == 0))
    return llvm::checkedAdd(*lhs, *rhs);
  std::optional<int64_t> factor = getConstantIntValue(op->getOperand(1));
  return factor ? llvm::checkedMul(*lhs, *factor) : std::nullopt;
}

/// Returns the load in the body of `loop` that `offset` is, or is a cast of.
static LoadOp getLoad(Value offset, scf::ForOp loop) {
  if (isa_and_present<arith::IndexCastOp, arith::IndexCastUIOp>(
          offset.getDefiningOp()))
    offset = offset.getDefiningOp()->getOperand(0);
  auto load = offset.getDefiningOp<LoadOp>();
  return load && load->getBlock() == loop.getBody() ? load : nullptr;
}

/// Returns whether `load` walks forward through a buffer that is long enough to
/// look `distance` iterations ahead.
static bool canLookAhead(LoadOp load, scf::ForOp loop, int64_t distance) {
  bool advances = false;
  for (auto [subscript, size] :
       llvm::zip_equal(load.getIndices(), load.getMemRefType().getShape())) {
    std::optional<int64_t> growth = getGrowth(subscript, loop);
    if (!growth || *growth < 0)
      return false;
    if (*growth != 0 && !ShapedType::isDynamic(size) &&
        size / *growth <= distance)
      return false;
    advances |= *growth != 0;
  }
  return advances && loop.isDefinedOutsideOfLoop(load.getMemRef());
}

/// Returns whether some offsets of `row` are loaded, and all can be foreseen.
static bool isIndirectRow(SubViewOp row, scf::ForOp loop, int64_t distance) {
  bool indirect = false;
  for (Value offset : row.getOffsets()) {
    if (getGrowth(offset, loop))
      continue;
    LoadOp load = getLoad(offset, loop);
    if (!load || !canLookAhead(load, loop, distance))
      return false;
    indirect = true;
  }
  return indirect;
}

namespace {
/// Builds index arithmetic, and folds it where sizes are static.
struct IndexBuilder : public ImplicitLocOpBuilder {
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;

  Value constant(uint64_t value) {
    return arith::ConstantOp::create(*this, getIndexAttr(value));
  }
  Value get(OpFoldResult value) {
    return getValueOrCreateConstantIndexOp(*this, getLoc(), value);
  }
  Value size(Value buffer, int64_t dim) {
    return get(getMixedSize(*this, getLoc(), buffer, dim));
  }
  Value add(Value lhs, Value rhs) {
    return createOrFold<arith::AddIOp>(lhs, rhs);
  }
  Value min(Value lhs, Value rhs) {
    return createOrFold<arith::MinUIOp>(lhs, rhs);
  }
  /// Limits `subscript` to dimension `dim` of `buffer`, which is not empty.
  Value clamp(Value subscript, Value buffer, int64_t dim) {
    return min(subscript, add(size(buffer, dim), constant(-1)));
  }
};
} // namespace

/// Returns what `offset` will probably be `distance` iterations from now.
static Value lookAhead(IndexBuilder &b, Value offset, scf::ForOp loop,
                       uint64_t distance) {
  if (std::optional<int64_t> growth = getGrowth(offset, loop))
    return b.add(offset, b.constant(distance * *growth));

  LoadOp load = getLoad(offset, loop);
  Value later;
  {
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointAfter(load);
    SmallVector<Value> subscripts = load.getIndices();
    for (auto [dim, subscript] : llvm::enumerate(subscripts)) {
      if (getGrowth(subscript, loop) != 0) {
        subscript = b.clamp(lookAhead(b, subscript, loop, distance),
                            load.getMemRef(), dim);
      }
    }
    later = LoadOp::create(b, load.getMemRef(), subscripts);
  }
  if (later.getType().isIndex())
    return later;
  Operation *castOp = b.clone(*offset.getDefiningOp());
  castOp->setOperand(0, later);
  return castOp->getResult(0);
}

/// Prefetches the start of the row that `row` will be `distance` iterations
/// from now, if its table has at least `minElements`, which is not zero.
static void prefetchRow(SubViewOp row, scf::ForOp loop, int64_t distance,
                        int64_t elementBytes, uint64_t minElements) {
  IndexBuilder b(row.getLoc(), row);
  Value table = row.getSource();
  int64_t last = row.getSourceType().getRank() - 1;
  SmallVector<Value> position;
  for (OpFoldResult offset : row.getMixedOffsets())
    position.push_back(lookAhead(b, b.get(offset), loop, distance));

  if (!row.getSourceType().hasStaticShape()) {
    Value elements = b.size(table, last);
    for (int64_t dim = 0; dim < last; ++dim)
      elements = b.createOrFold<arith::MulIOp>(elements, b.size(table, dim));
    Value isLarge = arith::CmpIOp::create(b, arith::CmpIPredicate::uge,
                                          elements, b.constant(minElements));
    auto ifOp = scf::IfOp::create(b, isLarge, /*withElseRegion=*/false);
    b.setInsertionPointToStart(ifOp.thenBlock());
  }
  for (int64_t dim = 0; dim < last; ++dim)
    position[dim] = b.clamp(position[dim], table, dim);

  bool isWrite = llvm::any_of(row->getUsers(), [&](Operation *user) {
    return hasEffect<MemoryEffects::Write>(user, Value(row.getResult()));
  });
  Value firstColumn = position.back();
  auto prefetch = [&](Value column) {
    position.back() = b.clamp(b.add(firstColumn, column), table, last);
    PrefetchOp::create(b, table, position, isWrite, /*localityHint=*/3u,
                       /*isDataCache=*/true);
  };
  Value length = b.min(b.get(row.getMixedSizes().back()),
                       b.constant(llvm::divideCeil(maxRowBytes, elementBytes)));
  Value step = b.constant(llvm::divideCeil(cacheLineBytes, elementBytes));
  auto lines = scf::ForOp::create(b, b.constant(0), length, step);
  {
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointToStart(lines.getBody());
    prefetch(lines.getInductionVar());
  }
  // A row that does not start a cache line may end in one more.
  prefetch(b.add(length, b.constant(-1)));
}

/// Returns whether `loop` has a prefetch from `table` already.
static bool prefetches(scf::ForOp loop, Value table) {
  return loop
      ->walk([&](PrefetchOp op) {
        return op.getMemref() == table ? WalkResult::interrupt()
                                       : WalkResult::advance();
      })
      .wasInterrupted();
}

namespace {
struct PrefetchRowsPass
    : public memref::impl::MemRefPrefetchRowsPassBase<PrefetchRowsPass> {
  using Base::Base;

  /// Returns how many elements of `elementBytes` make a table large.
  uint64_t getMinElements(uint64_t elementBytes) const {
    uint64_t bytes = minTableBytes;
    return llvm::divideCeil(std::max<uint64_t>(bytes, 1), elementBytes);
  }

  static int64_t getElementBytes(MemRefType type) {
    return llvm::divideCeil(type.getElementTypeBitWidth(), 8);
  }

  bool mayBeLargeTable(MemRefType type) const {
    // Other memory spaces may have no cache, and no instruction to prefetch.
    if (type.getMemorySpace() || !type.getElementType().isIntOrFloat() ||
        getElementBytes(type) == 0)
      return false;
    if (!type.hasStaticShape())
      return true;
    uint64_t elements = 1;
    for (uint64_t size : type.getShape())
      elements = llvm::SaturatingMultiply(elements, size);
    return elements >= getMinElements(getElementBytes(type));
  }

  void runOnOperation() override {
    if (distance == 0)
      return markAllAnalysesPreserved();
    SmallVector<SubViewOp> rows;
    getOperation()->walk([&](SubViewOp row) {
      auto loop = dyn_cast<scf::ForOp>(row->getParentOp());
      if (loop && mayBeLargeTable(row.getSourceType()) &&
          isIndirectRow(row, loop, distance) &&
          !prefetches(loop, row.getSource()))
        rows.push_back(row);
    });
    for (SubViewOp row : rows) {
      int64_t elementBytes = getElementBytes(row.getSourceType());
      prefetchRow(row, cast<scf::ForOp>(row->getParentOp()), distance,
                  elementBytes, getMinElements(elementBytes));
    }
  }
};
} // namespace
