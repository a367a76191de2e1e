//===- Conditions.h - What a comparison implies -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_CONDITIONS_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_CONDITIONS_H

#include "Engine.h"
#include "mlir/Interfaces/ValueBoundsDialectInterface.h"

namespace mlir::value_bounds {

/// States that `comparison` holds wherever `var` is defined.
void addComparison(ValueBoundsConstraintSet &set, VarId var,
                   const Comparison &comparison);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_CONDITIONS_H
