//===- ValueBoundsOpInterfaceImpl.h - Value bounds --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_INDEX_IR_VALUEBOUNDSOPINTERFACEIMPL_H
#define MLIR_LIB_DIALECT_INDEX_IR_VALUEBOUNDSOPINTERFACEIMPL_H

namespace mlir::index {
class IndexDialect;

/// Attaches `ValueBoundsOpInterface` to the ops of the dialect. The dialect
/// does that itself, so there is no registration that a tool could miss.
void attachValueBoundsModels(IndexDialect &dialect);
} // namespace mlir::index

#endif // MLIR_LIB_DIALECT_INDEX_IR_VALUEBOUNDSOPINTERFACEIMPL_H
