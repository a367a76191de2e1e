//===- ValueBoundsOpInterfaceImpl.h - Value bounds models -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_TOSA_IR_VALUEBOUNDSOPINTERFACEIMPL_H
#define MLIR_DIALECT_TOSA_IR_VALUEBOUNDSOPINTERFACEIMPL_H

namespace mlir {
class DialectRegistry;

namespace tosa {
void registerValueBoundsOpInterfaceExternalModels(DialectRegistry &registry);
} // namespace tosa
} // namespace mlir

#endif // MLIR_DIALECT_TOSA_IR_VALUEBOUNDSOPINTERFACEIMPL_H
