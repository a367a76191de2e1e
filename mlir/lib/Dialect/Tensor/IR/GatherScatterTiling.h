//===- GatherScatterTiling.h - Tile gather and scatter ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_TENSOR_IR_GATHERSCATTERTILING_H
#define MLIR_LIB_DIALECT_TENSOR_IR_GATHERSCATTERTILING_H

namespace mlir {
class MLIRContext;

namespace tensor::detail {

/// Attaches `TilingInterface` to `tensor.gather` and `tensor.scatter`, with the
/// interfaces through which a tiling driver finds their destinations.
void attachGatherScatterTilingModels(MLIRContext &context);

} // namespace tensor::detail
} // namespace mlir

#endif // MLIR_LIB_DIALECT_TENSOR_IR_GATHERSCATTERTILING_H
