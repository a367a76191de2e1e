//===- LowerFromElements.cpp - Lower memref.from_elements to stores -------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Code generators take more than linear time over a long run of stores, so the
// aim here is to emit few: one per vector, and none for most constants.
//
//===----------------------------------------------------------------------===//

#include "LowerInitOps.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::memref;

/// The most elements in one vector store.
static constexpr int64_t kMaxLanes = 16;
/// The fewest elements that are worth a global and a copy.
static constexpr int64_t kMinCopiedElements = 64;

/// Returns the integer or float that `element` is, or null.
static Attribute getConstant(Value element) {
  TypedAttr value;
  if (matchPattern(element, m_Constant(&value)) &&
      isa<IntegerAttr, FloatAttr>(value) &&
      value.getType() == element.getType())
    return value;
  return nullptr;
}

/// Returns true if a vector of `type` has the layout of an array of it. The
/// lowering of vectors has no option for the width of `index`.
static bool isVectorizable(Type type) {
  return type.isSignlessIntOrFloat() && type.getIntOrFloatBitWidth() >= 8 &&
         llvm::isPowerOf2_32(type.getIntOrFloatBitWidth());
}

/// Returns the grouping of the dimensions of `type` that gives the longest rows
/// of adjacent elements, or nothing if no two can share a vector store.
static std::optional<SmallVector<ReassociationIndices>>
findRows(MemRefType type) {
  if (!isVectorizable(type.getElementType()) || !type.isStrided())
    return std::nullopt;
  SmallVector<ReassociationIndices> groups;
  for (int64_t first = 0, rank = type.getRank(); first < rank; ++first) {
    groups.push_back(llvm::to_vector<2>(llvm::seq(first, rank)));
    if (CollapseShapeOp::isGuaranteedCollapsible(type, groups)) {
      MemRefType rows = CollapseShapeOp::computeCollapsedType(type, groups);
      if (rows.getShape().back() > 1 && rows.isLastDimUnitStride())
        return groups;
    }
    groups.back() = {first};
  }
  return std::nullopt;
}

namespace {
/// Neighbouring elements that one store can write.
struct Run {
  int64_t begin;
  int64_t size;
  int64_t numVariables;

  /// Whether to patch a copy of the constants rather than store the whole run.
  bool isMostlyConstant() const { return 4 * numVariables <= size; }
};

/// Stores elements by their row-major position.
class Writer {
public:
  Writer(ImplicitLocOpBuilder &b, TypedValue<MemRefType> buffer)
      : b(b), buffer(buffer),
        strides(computeSuffixProduct(buffer.getType().getShape())) {}

  void store(int64_t position, Value element) {
    StoreOp::create(b, element, buffer, getIndices(position));
  }

  void store(int64_t position, ValueRange elements,
             ArrayRef<Attribute> constants) {
    if (elements.size() == 1)
      return store(position, elements.front());
    auto type = VectorType::get(elements.size(), elements.front().getType());
    Value vector;
    if (llvm::is_contained(constants, nullptr))
      vector = vector::FromElementsOp::create(b, type, elements);
    else
      vector =
          arith::ConstantOp::create(b, DenseElementsAttr::get(type, constants));
    vector::StoreOp::create(b, vector, buffer, getIndices(position));
  }

private:
  SmallVector<Value> getIndices(int64_t position) {
    if (strides.empty())
      return {};
    return llvm::map_to_vector(delinearize(position, strides), [&](int64_t i) {
      Value &index = indices[i];
      if (!index)
        index = arith::ConstantOp::create(b, b.getIndexAttr(i));
      return index;
    });
  }

  ImplicitLocOpBuilder &b;
  TypedValue<MemRefType> buffer;
  SmallVector<int64_t> strides;
  DenseMap<int64_t, Value> indices;
};
} // namespace

/// Cuts each row into runs whose sizes are powers of two.
static SmallVector<Run> findRuns(ArrayRef<Attribute> constants,
                                 int64_t rowSize) {
  SmallVector<Run> runs;
  for (int64_t begin = 0, end = constants.size(); begin < end;) {
    uint64_t rest = std::min(kMaxLanes, rowSize - begin % rowSize);
    int64_t size = llvm::bit_floor(rest);
    runs.push_back(
        {begin, size, llvm::count(constants.slice(begin, size), nullptr)});
    begin += size;
  }
  return runs;
}

static bool isWorthCopying(MemRefType type, ArrayRef<Run> runs) {
  // Not every target can copy between memory spaces.
  if (!type.isStrided() || type.getMemorySpace())
    return false;
  int64_t covered = 0;
  for (const Run &run : runs)
    covered += run.isMostlyConstant() ? run.size : 0;
  return covered >= kMinCopiedElements && 2 * covered >= type.getNumElements();
}

/// Moves the scalar, effect-free ops that serve only to compute `elements` down
/// to `op`. Left where they are, the elements of all runs would be live at
/// once, and across the call that allocates the buffer.
static void sinkComputations(RewriterBase &rewriter, FromElementsOp op,
                             ValueRange elements) {
  SmallVector<std::pair<Value, Operation *>> worklist;
  for (Value element : llvm::reverse(elements))
    worklist.emplace_back(element, op);
  while (!worklist.empty()) {
    auto [value, user] = worklist.pop_back_val();
    Operation *producer = value.getDefiningOp();
    if (!producer || producer->getBlock() != op->getBlock() ||
        producer->getNumOperands() == 0 || producer->getNumRegions() != 0 ||
        !producer->hasOneUse() || !isMemoryEffectFree(producer) ||
        llvm::any_of(producer->getOperandTypes(),
                     llvm::IsaPred<TensorType, BaseMemRefType>))
      continue;
    rewriter.moveOpBefore(producer, user);
    for (Value operand : producer->getOperands())
      worklist.emplace_back(operand, producer);
  }
}

void memref::detail::lowerFromElements(RewriterBase &rewriter,
                                       FromElementsOp op,
                                       GetGlobalFn getGlobal) {
  OperandRange elements = op.getElements();
  if (elements.empty())
    return rewriter.eraseOp(op);
  rewriter.setInsertionPoint(op);
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  MemRefType type = op.getBuffer().getType();
  SmallVector<Attribute> constants = llvm::map_to_vector(elements, getConstant);

  TypedValue<MemRefType> rows = op.getBuffer();
  std::optional<SmallVector<ReassociationIndices>> groups = findRows(type);
  if (groups && groups->back().size() > 1)
    rows = CollapseShapeOp::create(b, rows, *groups).getResult();
  SmallVector<Run> runs =
      findRuns(constants, groups ? rows.getType().getShape().back() : 1);

  bool copies = getGlobal && isWorthCopying(type, runs);
  if (copies) {
    SmallVector<Attribute> contents = constants;
    std::replace(contents.begin(), contents.end(), Attribute(),
                 Attribute(b.getZeroAttr(type.getElementType())));
    GlobalOp global = getGlobal(DenseElementsAttr::get(
        RankedTensorType::get(type.getShape(), type.getElementType()),
        contents));
    CopyOp::create(b,
                   GetGlobalOp::create(b, global.getType(), global.getName()),
                   op.getBuffer());
  }

  Writer writer(b, rows);
  for (const Run &run : runs) {
    if (!copies || !run.isMostlyConstant()) {
      sinkComputations(rewriter, op, elements.slice(run.begin, run.size));
      writer.store(run.begin, elements.slice(run.begin, run.size),
                   ArrayRef(constants).slice(run.begin, run.size));
      continue;
    }
    for (int64_t i = run.begin; i < run.begin + run.size; ++i)
      if (!constants[i])
        writer.store(i, elements[i]);
  }

  // Every later pass would pay for the constants that are now unused.
  SetVector<Operation *> leftOver;
  for (auto [element, constant] : llvm::zip_equal(elements, constants))
    if (constant && element.getParentRegion() == op->getParentRegion())
      leftOver.insert(element.getDefiningOp());
  if (rows != op.getBuffer())
    leftOver.insert(rows.getDefiningOp());
  rewriter.eraseOp(op);
  for (Operation *candidate : leftOver)
    if (candidate->use_empty())
      rewriter.eraseOp(candidate);
}
