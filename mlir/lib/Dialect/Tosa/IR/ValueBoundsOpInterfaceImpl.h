//===- ValueBoundsOpInterfaceImpl.h - Value bounds models -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_TOSA_IR_VALUEBOUNDSOPINTERFACEIMPL_H
#define MLIR_LIB_DIALECT_TOSA_IR_VALUEBOUNDSOPINTERFACEIMPL_H

namespace mlir {
class MLIRContext;

namespace tosa {
/// Attaches `ValueBoundsOpInterface` to the ops of the dialect. The dialect
/// does that itself, so there is no registration that a tool could miss.
void attachValueBoundsModels(MLIRContext &context);
} // namespace tosa
} // namespace mlir

#endif // MLIR_LIB_DIALECT_TOSA_IR_VALUEBOUNDSOPINTERFACEIMPL_H
