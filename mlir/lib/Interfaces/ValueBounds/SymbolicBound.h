//===- SymbolicBound.h - Bounds in terms of other variables -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_SYMBOLICBOUND_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_SYMBOLICBOUND_H

#include "Viewpoint.h"
#include "mlir/Analysis/Presburger/IntegerRelation.h"
#include "mlir/IR/AffineMap.h"

namespace mlir::value_bounds {

struct SymbolicBound {
  /// Has one result, and a symbol for each of `operands`.
  AffineMap map;
  SmallVector<VarId> operands;
};

/// Returns the range of the one root of `view`, which is resolved. Where the
/// facts contradict each other, that is the range that the nearest give.
Interval findRange(FactGraph &graph, const Viewpoint &view);

/// Returns the end of `range` that `type` names.
std::optional<int64_t> pickBound(const Interval &range,
                                 presburger::BoundType type, bool closedUB);

/// Returns a bound for the one root of `view` in terms of the variables that
/// `isOperand` accepts. Of several that are incomparable, a constant wins.
std::optional<SymbolicBound>
findSymbolicBound(MLIRContext *context, FactGraph &graph, const Viewpoint &view,
                  presburger::BoundType type, bool closedUB,
                  function_ref<bool(VarId)> isOperand);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_SYMBOLICBOUND_H
