//===- StridedCopy.h - Lower a strided memref.copy --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_MEMREFTOLLVM_STRIDEDCOPY_H
#define MLIR_LIB_CONVERSION_MEMREFTOLLVM_STRIDEDCOPY_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir {
class LLVMTypeConverter;

namespace memref {

/// Replaces `op`, whose operands are ranked, with LLVM dialect code that needs
/// no runtime library. The copy goes in row-major order, so the operands may
/// overlap as long as that order reads each element before overwriting it.
/// `symbolTables` may be null.
LogicalResult lowerStridedCopy(CopyOp op, CopyOp::Adaptor adaptor,
                               const LLVMTypeConverter &converter,
                               RewriterBase &rewriter,
                               SymbolTableCollection *symbolTables);

} // namespace memref
} // namespace mlir

#endif // MLIR_LIB_CONVERSION_MEMREFTOLLVM_STRIDEDCOPY_H
