//===- Elements.h - Bounds of the elements of tensors -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each mention of an element is a node of its own, as two need not be the same.
// For that reason a value in a region that computes all elements is only
// summarized, and never put in the place of one.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_ELEMENTS_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_ELEMENTS_H

#include "FactGraph.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

namespace mlir::value_bounds {

/// States what holds for any element of `tensor`, of which `var`, which is
/// `element` to a model, is one.
void populateSomeElement(ValueBoundsConstraintSet &set, VarId var,
                         AffineExpr element, Value tensor);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_ELEMENTS_H
