//===- PadUtils.h - Helpers for rewrites of tensor.pad ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_TENSOR_IR_PADUTILS_H
#define MLIR_DIALECT_TENSOR_IR_PADUTILS_H

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir {
class RewriterBase;

namespace tensor {

/// Return the constant padding value of `padOp` for use outside of it, or null
/// if it has none. A constant that is defined in its body is cloned at the
/// insertion point of `builder`.
Value materializeConstantPaddingValue(OpBuilder &builder, PadOp padOp);

/// Return true if a low or high amount of `padOp` is a negative constant. Such
/// an amount drops elements of the source. Other amounts must not be negative.
bool hasNegativePadding(PadOp padOp);

/// Replace the negative amounts of `padOp` with a slice of its source, in
/// place, so that the source lies within the result.
///
/// ```
/// tensor.pad %t low[-1] high[2] : tensor<4xf32> to tensor<5xf32>
/// ```
/// becomes
/// ```
/// %s = tensor.extract_slice %t[1] [3] [1] : tensor<4xf32> to tensor<3xf32>
/// tensor.pad %s low[0] high[2] : tensor<3xf32> to tensor<5xf32>
/// ```
void cropPadSource(RewriterBase &rewriter, PadOp padOp);

} // namespace tensor
} // namespace mlir

#endif // MLIR_DIALECT_TENSOR_IR_PADUTILS_H
