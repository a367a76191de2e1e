//===- BufferContents.h - Who needs a buffer --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Fusion may redirect the producer's stores to a private buffer. These queries
// tell where the contents of the original one are still needed.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_BUFFERCONTENTS_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_BUFFERCONTENTS_H

#include "mlir/Dialect/Affine/Analysis/Utils.h"

namespace mlir::affine::fusion {

/// Returns true if `op` may do more with `memref` than ask for its sizes, and
/// access or free its elements.
bool mayCapture(Operation *op, Value memref);

/// Returns true if a block that runs after `block`, or a later run of `block`
/// itself, may read what it has left in `memref`.
bool isReadLater(Value memref, Block *block);

/// Returns true if `src` or `dst` may read an element of `memref` that `src`
/// does not write.
bool mayReadEarlierContents(Value memref,
                            const MemRefDependenceGraph::Node &src,
                            const MemRefDependenceGraph::Node &dst);

} // namespace mlir::affine::fusion

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_BUFFERCONTENTS_H
