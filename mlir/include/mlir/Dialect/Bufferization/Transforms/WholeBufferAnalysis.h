//===- WholeBufferAnalysis.h - Which buffer is this -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_BUFFERIZATION_TRANSFORMS_WHOLEBUFFERANALYSIS_H
#define MLIR_DIALECT_BUFFERIZATION_TRANSFORMS_WHOLEBUFFERANALYSIS_H

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir {
class SymbolTableCollection;

namespace bufferization {

/// Finds the buffer that a memref is, on every path. It looks through casts,
/// reshapes, selects, branches, loops and calls, but not through a view of a
/// part. So the two have the same elements, in the same row-major order.
///
/// Unlike `BufferViewFlowAnalysis`, it visits only what a query depends on.
class WholeBufferAnalysis {
public:
  explicit WholeBufferAnalysis(SymbolTableCollection &symbolTables)
      : symbolTables(symbolTables) {}

  /// Returns the one value that `memref` comes from, or else `memref` itself.
  /// In a loop, it may come from an earlier instance of that value.
  ///
  /// Sets `*crossesCall` if the answer relies on what a callee returns. That
  /// may not last: buffer deallocation makes a callee return a clone.
  Value getSource(Value memref, bool *crossesCall = nullptr);

  /// Returns the argument that is always result `index` of `function`.
  std::optional<unsigned> getReturnedArgument(FunctionOpInterface function,
                                              unsigned index);

  /// States, before any query, the answer of `getReturnedArgument`.
  void setReturnedArgument(FunctionOpInterface function, unsigned index,
                           std::optional<unsigned> argument) {
    returnedArguments[{function, index}] = argument;
  }

private:
  /// Appends each value that `memref` may be. Fails if those are not known.
  LogicalResult getPredecessors(Value memref, SmallVectorImpl<Value> &values);

  SymbolTableCollection &symbolTables;
  DenseMap<std::pair<Operation *, unsigned>, std::optional<unsigned>>
      returnedArguments;
  unsigned callDepth = 0;
};

} // namespace bufferization
} // namespace mlir

#endif // MLIR_DIALECT_BUFFERIZATION_TRANSFORMS_WHOLEBUFFERANALYSIS_H
