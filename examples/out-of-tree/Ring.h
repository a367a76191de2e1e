//===- Ring.h - The ring dialect and its pass -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef RING_RING_H
#define RING_RING_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

#include "RingOpsDialect.h.inc"

#define GET_OP_CLASSES
#include "RingOps.h.inc"

namespace ring {
/// Register `--ring-fold-comparisons`.
void registerFoldComparisons();
} // namespace ring

#endif // RING_RING_H
