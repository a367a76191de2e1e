//===- StridedCopy.cpp - Lower a strided memref.copy ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The innermost dimensions that are contiguous in both memrefs form a "run".
// The other dimensions become loops around the copy of one run:
//
//   if (no size is zero)
//     for each index of the outer dimensions
//       if (the run has unit strides)
//         copy the run as one block of bytes
//       else
//         copy the run one element at a time
//
// Whatever the types decide is left out of the generated code.
//
//===----------------------------------------------------------------------===//

#include "StridedCopy.h"

#include "mlir/Conversion/LLVMCommon/MemRefBuilder.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using LLVM::ICmpPredicate;

/// A run that two moves of one of these sizes in bytes can cover is copied with
/// those, since a call would cost more than the copy.
static constexpr int64_t kMoveWidths[] = {1, 2, 4, 8, 16, 32, 64};

/// Splitting a block takes time and memory for each op that follows. A copy
/// with more ops behind it is outlined, so that a long block full of copies
/// does not take quadratic time.
static constexpr unsigned kMaxOpsAfterSplit = 512;

namespace {
/// Something that the source and the target have one each of.
template <typename T>
struct Both {
  T source;
  T target;
};

/// A dimension of the copy. Strides count elements.
struct Dim {
  OpFoldResult size;
  Both<OpFoldResult> stride;
};

/// Emits the copy at the end of the builder's block, adding blocks after it.
class CopyEmitter {
public:
  CopyEmitter(ImplicitLocOpBuilder &b, const LLVMTypeConverter &converter,
              Both<MemRefType> types)
      : b(b), converter(converter), types(types),
        indexType(converter.getIndexType()),
        elementType(converter.convertType(types.source.getElementType())) {}

  /// Leaves the builder at the end of a block that has no terminator yet.
  void emit(Both<Value> descriptors);

private:
  using Pointers = Both<Value>;

  // Arithmetic. A null condition stands for true.
  Value toValue(OpFoldResult ofr);
  Value constant(int64_t value) { return toValue(b.getIndexAttr(value)); }
  OpFoldResult multiply(OpFoldResult lhs, OpFoldResult rhs);
  Value compare(ICmpPredicate predicate, Value lhs, Value rhs);
  Value conjoin(Value lhs, Value rhs);
  Value advance(Value pointer, Type unit, Value count);

  // Control flow.
  Block *addBlock();
  void emitIf(Value condition, function_ref<void()> thenBody,
              function_ref<void()> elseBody = nullptr);
  void emitLoops(ArrayRef<Dim> dims, Pointers start,
                 function_ref<void(Pointers)> body,
                 LLVM::LoopAnnotationAttr annotation = {});

  // Finding the run.
  SmallVector<Dim> readDims(Both<Value> descriptors);
  FailureOr<Value> hasStride(const Dim &dim, OpFoldResult expected);
  void extendRun(Dim &run, MutableArrayRef<Dim> outer, Value contiguous);

  // Moving the data.
  Value getElementBytes();
  void copyElement(Pointers at);
  void moveBothEnds(Pointers at, Value bytes, int64_t width);
  void copyShortRun(Pointers at, Value bytes, ArrayRef<int64_t> widths);
  void copyContiguousRun(Pointers at, OpFoldResult length);
  void copyRun(Pointers at, const Dim &run, Value contiguous);

  ImplicitLocOpBuilder &b;
  const LLVMTypeConverter &converter;
  Both<MemRefType> types;
  Type indexType;
  Type elementType;
};
} // namespace

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// Unlike `getConstantIntValue`, ignores the constants that `toValue` creates.
static std::optional<int64_t> getStatic(OpFoldResult ofr) {
  return isa<Attribute>(ofr) ? getConstantIntValue(ofr) : std::nullopt;
}

Value CopyEmitter::toValue(OpFoldResult ofr) {
  if (auto value = dyn_cast<Value>(ofr))
    return value;
  return LLVM::ConstantOp::create(b, indexType, cast<Attribute>(ofr));
}

OpFoldResult CopyEmitter::multiply(OpFoldResult lhs, OpFoldResult rhs) {
  std::optional<int64_t> left = getStatic(lhs);
  std::optional<int64_t> right = getStatic(rhs);
  if (left == 1)
    return rhs;
  if (right == 1)
    return lhs;
  if (left && right) {
    if (std::optional<int64_t> product = llvm::checkedMul(*left, *right))
      return b.getIndexAttr(*product);
  }
  Value lhsValue = toValue(lhs);
  return LLVM::MulOp::create(b, lhsValue, toValue(rhs)).getResult();
}

Value CopyEmitter::compare(ICmpPredicate predicate, Value lhs, Value rhs) {
  return LLVM::ICmpOp::create(b, predicate, lhs, rhs);
}

Value CopyEmitter::conjoin(Value lhs, Value rhs) {
  if (!lhs || !rhs)
    return lhs ? lhs : rhs;
  return LLVM::AndOp::create(b, lhs, rhs);
}

Value CopyEmitter::advance(Value pointer, Type unit, Value count) {
  return LLVM::GEPOp::create(b, pointer.getType(), unit, pointer, count);
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

/// Adds a block right after the current one, without moving the builder.
Block *CopyEmitter::addBlock() {
  OpBuilder::InsertionGuard guard(b);
  Block *current = b.getInsertionBlock();
  return b.createBlock(current->getParent(), ++current->getIterator());
}

void CopyEmitter::emitIf(Value condition, function_ref<void()> thenBody,
                         function_ref<void()> elseBody) {
  if (!condition)
    return thenBody();
  Block *join = addBlock();
  Block *elseBlock = elseBody ? addBlock() : join;
  Block *thenBlock = addBlock();
  LLVM::CondBrOp::create(b, condition, thenBlock, elseBlock);
  for (auto [block, body] :
       {std::pair(thenBlock, thenBody), std::pair(elseBlock, elseBody)}) {
    if (!body)
      continue;
    b.setInsertionPointToEnd(block);
    body();
    LLVM::BrOp::create(b, ValueRange(), join);
  }
  b.setInsertionPointToEnd(join);
}

/// Returns an annotation that tells LLVM not to vectorize or unroll a loop.
static LLVM::LoopAnnotationAttr getKeepRolledAnnotation(MLIRContext *context) {
  return LLVM::LoopAnnotationAttr::get(
      context, /*disableNonforced=*/BoolAttr::get(context, true), {}, {}, {},
      {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {});
}

/// Emits a loop for each of `dims`, outermost first. None may be empty.
void CopyEmitter::emitLoops(ArrayRef<Dim> dims, Pointers start,
                            function_ref<void(Pointers)> body,
                            LLVM::LoopAnnotationAttr annotation) {
  SmallVector<Block *> headers;
  Pointers at = start;
  for (const Dim &dim : dims) {
    Block *header = headers.emplace_back(addBlock());
    Value iv = header->addArgument(indexType, b.getLoc());
    LLVM::BrOp::create(b, constant(0), header);
    b.setInsertionPointToEnd(header);
    auto step = [&](Value pointer, OpFoldResult stride) {
      return advance(pointer, elementType, toValue(multiply(iv, stride)));
    };
    at = {step(at.source, dim.stride.source),
          step(at.target, dim.stride.target)};
  }
  body(at);
  for (auto [dim, header] : llvm::reverse(llvm::zip_equal(dims, headers))) {
    Block *exit = addBlock();
    Value next = LLVM::AddOp::create(b, header->getArgument(0), constant(1));
    Value more = compare(ICmpPredicate::slt, next, toValue(dim.size));
    LLVM::CondBrOp::create(b, more, header, next, exit, ValueRange())
        .setLoopAnnotationAttr(annotation);
    b.setInsertionPointToEnd(exit);
  }
}

//===----------------------------------------------------------------------===//
// Finding the run
//===----------------------------------------------------------------------===//

/// Returns the dimensions, outermost first, less those of static size one.
SmallVector<Dim> CopyEmitter::readDims(Both<Value> descriptors) {
  Both<SmallVector<int64_t>> strides = {
      types.source.getStridesAndOffset().first,
      types.target.getStridesAndOffset().first};
  SmallVector<Dim> dims;
  for (int64_t pos : llvm::seq(types.source.getRank())) {
    int64_t staticSize = types.source.isDynamicDim(pos)
                             ? types.target.getDimSize(pos)
                             : types.source.getDimSize(pos);
    if (staticSize == 1)
      continue;
    OpFoldResult size = b.getIndexAttr(staticSize);
    if (ShapedType::isDynamic(staticSize))
      size = MemRefDescriptor(descriptors.source).size(b, b.getLoc(), pos);
    auto getStride = [&](Value descriptor, int64_t stride) -> OpFoldResult {
      if (ShapedType::isDynamic(stride))
        return MemRefDescriptor(descriptor).stride(b, b.getLoc(), pos);
      return b.getIndexAttr(stride);
    };
    dims.push_back({size,
                    {getStride(descriptors.source, strides.source[pos]),
                     getStride(descriptors.target, strides.target[pos])}});
  }
  return dims;
}

/// Returns the condition that both strides of `dim` equal `expected`, the
/// number of elements in the dimensions inside it. Fails, creating nothing, if
/// the types rule that out.
FailureOr<Value> CopyEmitter::hasStride(const Dim &dim, OpFoldResult expected) {
  SmallVector<OpFoldResult, 2> undecided;
  for (auto [type, stride] : {std::pair(types.source, dim.stride.source),
                              std::pair(types.target, dim.stride.target)}) {
    if (type.getLayout().isIdentity())
      continue;
    if (!getStatic(stride) || !getStatic(expected))
      undecided.push_back(stride);
    else if (getStatic(stride) != getStatic(expected))
      return failure();
  }
  Value condition;
  for (OpFoldResult stride : undecided) {
    Value actual = toValue(stride);
    condition = conjoin(condition,
                        compare(ICmpPredicate::eq, actual, toValue(expected)));
  }
  return condition;
}

/// Moves into `run` the dimensions of `outer` that continue it, provided that
/// `contiguous` holds, and leaves a size of one in their place.
void CopyEmitter::extendRun(Dim &run, MutableArrayRef<Dim> outer,
                            Value contiguous) {
  for (Dim &dim : llvm::reverse(outer)) {
    FailureOr<Value> continues = hasStride(dim, run.size);
    if (failed(continues))
      return;
    contiguous = conjoin(contiguous, *continues);
    auto select = [&](OpFoldResult merged, OpFoldResult apart) -> OpFoldResult {
      if (!contiguous)
        return merged;
      Value mergedValue = toValue(merged);
      return LLVM::SelectOp::create(b, contiguous, mergedValue, toValue(apart))
          .getResult();
    };
    run.size = select(multiply(run.size, dim.size), run.size);
    dim.size = select(b.getIndexAttr(1), dim.size);
  }
}

//===----------------------------------------------------------------------===//
// Moving the data
//===----------------------------------------------------------------------===//

/// Returns the distance between adjacent elements. It includes padding, as for
/// `i4` and `vector<3xf32>`, and only LLVM knows it for the final target.
Value CopyEmitter::getElementBytes() {
  Value null =
      LLVM::ZeroOp::create(b, LLVM::LLVMPointerType::get(b.getContext()));
  return LLVM::PtrToIntOp::create(b, indexType,
                                  advance(null, elementType, constant(1)));
}

/// Returns the size in bytes of a scalar type without padding, and else zero.
static int64_t getPlainScalarBytes(Type type) {
  if (!type.isIntOrFloat())
    return 0;
  unsigned bits = type.getIntOrFloatBitWidth();
  return llvm::is_contained({8u, 16u, 32u, 64u}, bits) ? bits / 8 : 0;
}

void CopyEmitter::copyElement(Pointers at) {
  if (int64_t bytes = getPlainScalarBytes(elementType)) {
    // An integer, because some targets change a signaling NaN that they load.
    Value bits =
        LLVM::LoadOp::create(b, b.getIntegerType(bytes * 8), at.source);
    LLVM::StoreOp::create(b, bits, at.target);
    return;
  }
  // A load and a store would drop padding bits and demand more alignment.
  LLVM::MemcpyOp::create(b, at.target, at.source, getElementBytes(),
                         /*isVolatile=*/false);
}

/// Copies between `width` and `2 * width` bytes, with one move from each end.
void CopyEmitter::moveBothEnds(Pointers at, Value bytes, int64_t width) {
  Type type = width <= 8 ? Type(b.getIntegerType(width * 8))
                         : VectorType::get(width, b.getI8Type());
  Value offset = LLVM::SubOp::create(b, bytes, constant(width));
  Pointers last = {advance(at.source, b.getI8Type(), offset),
                   advance(at.target, b.getI8Type(), offset)};
  // Load both before storing either, as the source may overlap the target.
  Value head = LLVM::LoadOp::create(b, type, at.source, /*alignment=*/1);
  Value tail = LLVM::LoadOp::create(b, type, last.source, /*alignment=*/1);
  LLVM::StoreOp::create(b, head, at.target, /*alignment=*/1);
  LLVM::StoreOp::create(b, tail, last.target, /*alignment=*/1);
}

/// Picks by bisection the one of `widths` that fits `bytes`.
void CopyEmitter::copyShortRun(Pointers at, Value bytes,
                               ArrayRef<int64_t> widths) {
  if (widths.size() == 1)
    return moveBothEnds(at, bytes, widths.front());
  size_t middle = widths.size() / 2;
  emitIf(
      compare(ICmpPredicate::ugt, bytes, constant(widths[middle])),
      [&] { copyShortRun(at, bytes, widths.drop_front(middle)); },
      [&] { copyShortRun(at, bytes, widths.take_front(middle)); });
}

void CopyEmitter::copyContiguousRun(Pointers at, OpFoldResult length) {
  Value bytes = toValue(multiply(length, getElementBytes()));
  auto copyBlock = [&] {
    // LLVM turns a memmove into a memcpy where it can rule out overlap, but
    // cannot always expand one between address spaces.
    if (at.source.getType() == at.target.getType())
      LLVM::MemmoveOp::create(b, at.target, at.source, bytes,
                              /*isVolatile=*/false);
    else
      LLVM::MemcpyOp::create(b, at.target, at.source, bytes,
                             /*isVolatile=*/false);
  };
  int64_t scalarBytes = getPlainScalarBytes(elementType);
  if (!scalarBytes)
    return copyBlock();
  ArrayRef<int64_t> widths = ArrayRef(kMoveWidths).drop_while([&](int64_t w) {
    return w < scalarBytes;
  });
  if (std::optional<int64_t> count = getStatic(length)) {
    if (*count > 2 * widths.back() / scalarBytes)
      return copyBlock();
    int64_t width = llvm::bit_floor<uint64_t>(*count * scalarBytes);
    return moveBothEnds(at, bytes, std::min(width, widths.back()));
  }
  emitIf(compare(ICmpPredicate::ugt, bytes, constant(2 * widths.back())),
         copyBlock, [&] { copyShortRun(at, bytes, widths); });
}

void CopyEmitter::copyRun(Pointers at, const Dim &run, Value contiguous) {
  auto copyStridedRun = [&] {
    // Vectorizing gains nothing here, and takes registers from the other path.
    emitLoops(
        run, at, [&](Pointers element) { copyElement(element); },
        getKeepRolledAnnotation(b.getContext()));
  };
  emitIf(contiguous, [&] { copyContiguousRun(at, run.size); }, copyStridedRun);
}

void CopyEmitter::emit(Both<Value> descriptors) {
  SmallVector<Dim> dims = readDims(descriptors);
  Pointers start = {MemRefDescriptor(descriptors.source)
                        .bufferPtr(b, b.getLoc(), converter, types.source),
                    MemRefDescriptor(descriptors.target)
                        .bufferPtr(b, b.getLoc(), converter, types.target)};

  Value notEmpty;
  for (const Dim &dim : dims) {
    if (auto size = dyn_cast<Value>(dim.size))
      notEmpty =
          conjoin(notEmpty, compare(ICmpPredicate::sgt, size, constant(0)));
  }
  emitIf(notEmpty, [&] {
    FailureOr<Value> contiguous = failure();
    if (!dims.empty())
      contiguous = hasStride(dims.back(), b.getIndexAttr(1));
    if (failed(contiguous))
      return emitLoops(dims, start, [&](Pointers at) { copyElement(at); });

    Dim run = dims.pop_back_val();
    extendRun(run, dims, *contiguous);
    llvm::erase_if(dims,
                   [](const Dim &dim) { return getStatic(dim.size) == 1; });
    emitLoops(dims, start, [&](Pointers at) { copyRun(at, run, *contiguous); });
  });
}

//===----------------------------------------------------------------------===//
// Placing the code
//===----------------------------------------------------------------------===//

/// Returns true if the block of `op` may be split there, and cheaply.
static bool canSplitBlockAt(Operation *op) {
  Region *region = op->getParentRegion();
  Operation *parent = op->getParentOp();
  // Not every op that needs a single block says so with a trait.
  bool allowsBlocks =
      !region->hasOneBlock() ||
      (isa<FunctionOpInterface>(parent) &&
       !parent->hasTrait<OpTrait::SingleBlock>() && !mayBeGraphRegion(*region));
  return allowsBlocks &&
         llvm::hasNItemsOrLess(op->getIterator(), op->getBlock()->end(),
                               kMaxOpsAfterSplit);
}

/// The most copies in one function that get code of their own. The back end
/// takes several times as long for that code as for a call.
static constexpr unsigned kMaxInlineCopies = 8;

/// Returns true if so many strided copies follow `op` in its function that it
/// had better share its code. No op is visited for more than that many copies.
static bool isFollowedByManyCopies(Operation *op) {
  unsigned numCopies = 0;
  auto hasLayout = [](Type type) {
    auto memrefType = dyn_cast<MemRefType>(type);
    return memrefType && !memrefType.getLayout().isIdentity();
  };
  auto count = [&](memref::CopyOp copy) {
    numCopies += llvm::any_of(copy->getOperandTypes(), hasLayout);
    return WalkResult(success(numCopies < kMaxInlineCopies));
  };
  auto reachesLimit = [&](auto &&range) {
    return llvm::any_of(
        range, [&](auto &next) { return next.walk(count).wasInterrupted(); });
  };
  for (; op->getBlock() && !op->hasTrait<OpTrait::IsIsolatedFromAbove>();
       op = op->getParentOp()) {
    Block *block = op->getBlock();
    Region *region = block->getParent();
    if (reachesLimit(
            llvm::make_range(std::next(op->getIterator()), block->end())) ||
        reachesLimit(
            llvm::make_range(std::next(block->getIterator()), region->end())) ||
        reachesLimit(op->getParentOp()->getRegions().drop_front(
            region->getRegionNumber() + 1)))
      return true;
  }
  return false;
}

/// Returns the type that every strided memref with the descriptor and the
/// elements of `type` can be cast to.
static MemRefType getMostGeneralType(MemRefType type) {
  SmallVector<int64_t> unknown(type.getRank(), ShapedType::kDynamic);
  return MemRefType::Builder(type).setShape(unknown).setLayout(
      StridedLayoutAttr::get(type.getContext(), ShapedType::kDynamic, unknown));
}

/// Returns the function in `symbolTable` that takes two descriptors and copies
/// between memrefs of these types. Unless it `isShared`, LLVM inlines it.
static LLVM::LLVMFuncOp
getOrCreateCopyFn(OpBuilder &builder, Operation *symbolTable,
                  SymbolTableCollection *symbolTables,
                  const LLVMTypeConverter &converter, Both<MemRefType> types,
                  TypeRange descriptorTypes, bool isShared) {
  auto type =
      LLVM::LLVMFunctionType::get(LLVM::LLVMVoidType::get(builder.getContext()),
                                  llvm::to_vector(descriptorTypes));
  std::string signature;
  llvm::raw_string_ostream(signature)
      << types.source << types.target << type << isShared;
  std::string name =
      "__mlir_memref_copy_" + llvm::utohexstr(llvm::xxh3_64bits(signature));
  SymbolTable *cache =
      symbolTables ? &symbolTables->getSymbolTable(symbolTable) : nullptr;
  if (auto existing = dyn_cast_or_null<LLVM::LLVMFuncOp>(
          cache ? cache->lookup(name)
                : SymbolTable::lookupSymbolIn(symbolTable, name)))
    return existing;

  // The function may have many callers, so the location of none fits it.
  ImplicitLocOpBuilder b(builder.getUnknownLoc(), builder);
  b.setInsertionPointToStart(&symbolTable->getRegion(0).front());
  auto fn = LLVM::LLVMFuncOp::create(b, name, type, LLVM::Linkage::Internal);
  if (cache)
    cache->insert(fn);
  fn.setAlwaysInline(!isShared);
  fn.setNoInline(isShared);
  Block *entry = fn.addEntryBlock(b);
  b.setInsertionPointToEnd(entry);
  CopyEmitter(b, converter, types)
      .emit({entry->getArgument(0), entry->getArgument(1)});
  LLVM::ReturnOp::create(b, ValueRange());
  return fn;
}

LogicalResult memref::lowerStridedCopy(CopyOp op, CopyOp::Adaptor adaptor,
                                       const LLVMTypeConverter &converter,
                                       RewriterBase &rewriter,
                                       SymbolTableCollection *symbolTables) {
  Both<MemRefType> types = {cast<MemRefType>(op.getSource().getType()),
                            cast<MemRefType>(op.getTarget().getType())};
  if (llvm::is_contained(types.source.getShape(), 0) ||
      llvm::is_contained(types.target.getShape(), 0)) {
    rewriter.eraseOp(op);
    return success();
  }

  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Operation *symbolTable = op->getParentWithTrait<OpTrait::SymbolTable>();
  bool isShared = symbolTable && isFollowedByManyCopies(op);
  if (isShared)
    types = {getMostGeneralType(types.source),
             getMostGeneralType(types.target)};
  if (!isShared && canSplitBlockAt(op)) {
    Block *before = op->getBlock();
    Block *after = rewriter.splitBlock(before, op->getIterator());
    b.setInsertionPointToEnd(before);
    CopyEmitter(b, converter, types)
        .emit({adaptor.getSource(), adaptor.getTarget()});
    LLVM::BrOp::create(b, ValueRange(), after);
  } else {
    if (!symbolTable)
      return rewriter.notifyMatchFailure(op, "no symbol table to outline to");
    ValueRange descriptors = adaptor.getOperands();
    LLVM::CallOp::create(b,
                         getOrCreateCopyFn(b, symbolTable, symbolTables,
                                           converter, types,
                                           descriptors.getTypes(), isShared),
                         descriptors);
  }
  rewriter.eraseOp(op);
  return success();
}
