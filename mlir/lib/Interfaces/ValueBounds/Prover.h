//===- Prover.h - Ranges and signs of linear forms --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_PROVER_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_PROVER_H

#include "Viewpoint.h"

namespace mlir::value_bounds {

/// Bounds `form` at `view`. Goes on case by case, through the choices that
/// `form` has, unless `isEnough` accepts the result.
Interval proveRange(FactGraph &graph, const Viewpoint &view,
                    const MaybeForm &form,
                    function_ref<bool(const Interval &)> isEnough);

/// Returns true if `form >= 0` is proved at `view`.
bool proveNonNegative(FactGraph &graph, const Viewpoint &view,
                      const MaybeForm &form);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_PROVER_H
