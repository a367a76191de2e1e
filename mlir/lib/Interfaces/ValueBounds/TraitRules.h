//===- TraitRules.h - Sizes that traits determine ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_TRAITRULES_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_TRAITRULES_H

#include "mlir/Interfaces/ValueBoundsOpInterface.h"

namespace mlir::value_bounds {

/// Adds what the traits and interfaces of its op say about a result's size, so
/// that the op needs no model for it.
void populateFromTraits(OpResult result, int64_t dim,
                        ValueBoundsConstraintSet &cstr);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_TRAITRULES_H
