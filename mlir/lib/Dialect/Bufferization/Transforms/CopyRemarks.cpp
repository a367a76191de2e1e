//===- CopyRemarks.cpp - Explain large copies -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Bufferization/Transforms/CopyRemarks.h"

#include "mlir/Dialect/Bufferization/Transforms/OneShotModuleBufferize.h"
#include "mlir/Dialect/Bufferization/Transforms/WholeBufferAnalysis.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::bufferization;

namespace {
struct Recorder : OneShotAnalysisState::Extension {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Recorder)

  explicit Recorder(OneShotAnalysisState &state) : Extension(state) {}

  mutable std::optional<CopyRemarks::Reason> lastConflict;
  mutable DenseMap<Location, SmallVector<CopyRemarks::Reason, 1>> reasons;
};
} // namespace

void bufferization::explainConflict(const OneShotAnalysisState &state,
                                    Location cause, StringLiteral text) {
  if (const auto *recorder = state.getExtension<Recorder>())
    recorder->lastConflict = CopyRemarks::Reason{cause, text};
}

void bufferization::explainCopyByLastConflict(const OneShotAnalysisState &state,
                                              Operation *op) {
  const auto *recorder = state.getExtension<Recorder>();
  // A copy finds its reason by its location.
  if (recorder && recorder->lastConflict && !isa<UnknownLoc>(op->getLoc()))
    recorder->reasons[op->getLoc()].push_back(*recorder->lastConflict);
}

void bufferization::explainCopy(const OneShotAnalysisState &state,
                                Operation *op, Location cause,
                                StringLiteral text) {
  explainConflict(state, cause, text);
  explainCopyByLastConflict(state, op);
}

LogicalResult CopyRemarks::analyze(ModuleOp module,
                                   const OneShotBufferizationOptions &options) {
  if (options.copyBeforeWrite)
    return success();
  OneShotBufferizationOptions sameOptions = options;
  sameOptions.opFilter.denyOperation([&](Operation *op) {
    auto function = isa<FunctionOpInterface>(op)
                        ? cast<FunctionOpInterface>(op)
                        : op->getParentOfType<FunctionOpInterface>();
    return function &&
           llvm::is_contained(options.noAnalysisFuncFilter, function.getName());
  });
  OneShotAnalysisState state(module, sameOptions);
  Recorder &recorder = state.addExtension<Recorder>();
  if (failed(options.bufferizeFunctionBoundaries
                 ? analyzeModuleOp(module, state)
                 : analyzeOp(module, state)))
    return failure();
  reasons = std::move(recorder.reasons);
  return success();
}

/// Returns the size of a buffer of `type`, if that is known.
static std::optional<uint64_t> getSizeInBytes(BaseMemRefType type,
                                              const DataLayout &layout) {
  Type element = type.getElementType();
  if (!type.hasStaticShape() ||
      !(element.isIntOrIndexOrFloat() || isa<ComplexType, VectorType>(element)))
    return std::nullopt;
  uint64_t size = layout.getTypeSize(element).getKnownMinValue();
  for (int64_t extent : type.getShape())
    size = llvm::SaturatingMultiply<uint64_t>(size, extent);
  return size;
}

/// Returns true if `copy` has the same source and target. An `insert_slice`
/// whose source was computed in place gives one, and it folds away.
static bool isSelfCopy(memref::CopyOp copy, WholeBufferAnalysis &buffers) {
  Value source = buffers.getSource(copy.getSource());
  Value target = buffers.getSource(copy.getTarget());
  if (auto global = source.getDefiningOp<memref::GetGlobalOp>())
    if (auto other = target.getDefiningOp<memref::GetGlobalOp>())
      return global.getName() == other.getName();
  auto from = source.getDefiningOp<memref::SubViewOp>();
  auto to = target.getDefiningOp<memref::SubViewOp>();
  if (!from || !to)
    return source == target;
  return buffers.getSource(from.getSource()) ==
             buffers.getSource(to.getSource()) &&
         mlir::detail::sameOffsetsSizesAndStrides(from, to,
                                                  isEqualConstantIntOrValue);
}

void CopyRemarks::emit(ModuleOp module, uint64_t minBytes) const {
  SymbolTableCollection symbolTables;
  WholeBufferAnalysis buffers(symbolTables);
  DataLayout layout(module);
  module.walk([&](memref::CopyOp copy) {
    BaseMemRefType type = copy.getSource().getType();
    std::optional<uint64_t> size = getSizeInBytes(type, layout);
    if ((size && *size < minBytes) || isSelfCopy(copy, buffers))
      return;
    InFlightDiagnostic remark = emitRemark(copy.getLoc());
    if (size)
      remark << "copies " << *size << " bytes";
    else
      remark << "copies a buffer of unknown size";
    auto it = reasons.find(copy.getLoc());
    if (it == reasons.end()) {
      remark << ", as its operand is not in the buffer where it has to be";
      return;
    }
    for (const Reason &reason : it->second)
      remark.attachNote(reason.cause) << reason.text;
  });
}
