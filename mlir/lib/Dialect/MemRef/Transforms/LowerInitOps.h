//===- LowerInitOps.h - Parts of -memref-lower-init-ops ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_LOWERINITOPS_H
#define MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_LOWERINITOPS_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"

namespace mlir {
class DominanceInfo;
class SymbolTableCollection;

namespace memref::detail {

/// Succeeds if `op` can run as loops of `kind`, and else reports why not.
LogicalResult checkLoopKind(GenerateOp op, InitLoopKind kind,
                            DominanceInfo &dominance,
                            SymbolTableCollection &symbolTables);

/// Replaces `op`, which `checkLoopKind` has accepted, with loops of `kind`.
void lowerGenerate(RewriterBase &rewriter, GenerateOp op, InitLoopKind kind);

/// Returns a constant global with the given contents.
using GetGlobalFn = function_ref<GlobalOp(DenseElementsAttr)>;

/// Replaces `op` with stores and, unless `getGlobal` is null, with a copy of
/// its constants.
void lowerFromElements(RewriterBase &rewriter, FromElementsOp op,
                       GetGlobalFn getGlobal);

} // namespace memref::detail
} // namespace mlir

#endif // MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_LOWERINITOPS_H
