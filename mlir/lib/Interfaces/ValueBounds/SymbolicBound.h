//===- SymbolicBound.h - Bounds in terms of other variables -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_SYMBOLICBOUND_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_SYMBOLICBOUND_H

#include "FactGraph.h"
#include "mlir/Analysis/Presburger/IntegerRelation.h"
#include "mlir/IR/AffineMap.h"

namespace mlir::value_bounds {

struct SymbolicBound {
  /// Has one result, and a symbol for each of `operands`.
  AffineMap map;
  SmallVector<VarId> operands;
};

/// Returns a constant bound for `var`, which is resolved.
std::optional<int64_t> findConstantBound(FactGraph &graph, VarId var,
                                         presburger::BoundType type,
                                         bool closedUB);

/// Returns a bound for `var`, which is resolved, in terms of the variables that
/// `isOperand` accepts. Of several that are incomparable, a constant wins.
std::optional<SymbolicBound>
findSymbolicBound(MLIRContext *context, FactGraph &graph, VarId var,
                  presburger::BoundType type, bool closedUB,
                  function_ref<bool(VarId)> isOperand);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_SYMBOLICBOUND_H
