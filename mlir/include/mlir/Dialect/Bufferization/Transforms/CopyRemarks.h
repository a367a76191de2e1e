//===- CopyRemarks.h - Explain large copies ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_BUFFERIZATION_TRANSFORMS_COPYREMARKS_H
#define MLIR_DIALECT_BUFFERIZATION_TRANSFORMS_COPYREMARKS_H

#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::bufferization {

/// Collects the reasons for the copies in a module, and reports those copies
/// that are still there after bufferization.
class CopyRemarks {
public:
  /// Analyzes `module`, which is not yet bufferized, to learn the reasons.
  LogicalResult analyze(ModuleOp module,
                        const OneShotBufferizationOptions &options);

  /// Emits a remark for each copy in `module` that may have `minBytes` or more.
  void emit(ModuleOp module, uint64_t minBytes) const;

  struct Reason {
    Location cause;
    StringLiteral text;
  };

private:
  DenseMap<Location, SmallVector<Reason, 1>> reasons;
};

/// States that bufferizing `op` takes a copy, because of what `text` says about
/// the place `cause`. Does nothing unless `CopyRemarks` runs the analysis.
void explainCopy(const OneShotAnalysisState &state, Operation *op,
                 Location cause, StringLiteral text);

/// Likewise, in two steps: a conflict is found, and then a copy resolves it.
void explainConflict(const OneShotAnalysisState &state, Location cause,
                     StringLiteral text);
void explainCopyByLastConflict(const OneShotAnalysisState &state,
                               Operation *op);

} // namespace mlir::bufferization

#endif // MLIR_DIALECT_BUFFERIZATION_TRANSFORMS_COPYREMARKS_H
