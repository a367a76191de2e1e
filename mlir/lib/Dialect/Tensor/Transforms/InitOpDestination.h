//===- InitOpDestination.h - Where a new tensor is written ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `tensor.generate` and `tensor.from_elements` have no destination operand. If
// their result is only copied into another buffer, they can fill that buffer.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_TENSOR_TRANSFORMS_INITOPDESTINATION_H
#define MLIR_LIB_DIALECT_TENSOR_TRANSFORMS_INITOPDESTINATION_H

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"

namespace mlir::tensor::detail {

/// Decides, while the analysis is at hand, whether `op` fills the destination
/// of its only user, and notes that on `op`.
void chooseDestination(Operation *op,
                       const bufferization::AnalysisState &state);

/// Returns the tensor for `op` to fill, and leaves `rewriter` right before
/// `op`. That is a new allocation or, if `chooseDestination` said so, the
/// destination of the user. Then `op` takes the place of the user.
FailureOr<Value>
getTensorToFill(RewriterBase &rewriter, Operation *op,
                const bufferization::BufferizationOptions &options,
                const bufferization::BufferizationState &state);

} // namespace mlir::tensor::detail

#endif // MLIR_LIB_DIALECT_TENSOR_TRANSFORMS_INITOPDESTINATION_H
