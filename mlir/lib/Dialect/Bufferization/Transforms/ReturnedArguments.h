//===- ReturnedArguments.h - Results that callers own -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_RETURNEDARGUMENTS_H
#define MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_RETURNEDARGUMENTS_H

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::bufferization {

/// Gives the attribute `bufferization.returned_argument` to each result of a
/// function in `symbolTable` that is always one of its arguments. A function
/// whose address is taken keeps the usual ABI, which indirect calls expect.
/// So does a private one, if `skipPrivate` is set.
void markReturnedArguments(Operation *symbolTable, bool skipPrivate);

/// Reports a result of a function in `root` whose attribute names no memref
/// argument, or another than the body returns. A pass that removes arguments
/// leaves it so.
LogicalResult verifyMarkedArguments(Operation *root);

/// Returns the argument that result `index` of `function` is marked to be.
/// `function` may be any op, or null.
std::optional<unsigned> getMarkedArgument(Operation *function, unsigned index);

} // namespace mlir::bufferization

#endif // MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_RETURNEDARGUMENTS_H
