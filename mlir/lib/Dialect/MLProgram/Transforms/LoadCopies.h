//===- LoadCopies.h - Which loads need a copy -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_LOADCOPIES_H
#define MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_LOADCOPIES_H

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

namespace mlir::ml_program {

/// Returns true if the tensor that `load` gives may be updated in place.
bool isLoadedForUpdate(GlobalLoadOp load,
                       const bufferization::AnalysisState &state);

/// Decides whether `load` can use the buffer of its global. The analysis of the
/// function around it must be complete, and the IR unchanged.
void planLoadCopies(GlobalLoadOp load,
                    const bufferization::AnalysisState &state);

/// Inserts the copies without which the tensor that `load` gives would change.
LogicalResult
insertLoadCopies(RewriterBase &rewriter, GlobalLoadOp load,
                 const bufferization::AnalysisState &analysisState,
                 const bufferization::BufferizationState &bufferizationState);

} // namespace mlir::ml_program

#endif // MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_LOADCOPIES_H
