//===- Products.h - Reasoning about products --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To elimination, `i * n` and `m * n` are unrelated variables. They are related
// by taking a common factor out of the question. For `m * n - i * n - j - 1`,
// that is `n` times `m - i`. If the facts give `n >= 1` and `m - i >= 1`, then
//
//   (n - 1) * (m - i - 1) >= 0
//
// which is linear in the two products, and with `j < n` decides the question.
//
// A quotient `q` of `x` by a positive `s` takes part through `q * s`, which is
// less than `s` away from `x`.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_PRODUCTS_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_PRODUCTS_H

#include "FactGraph.h"

namespace mlir::value_bounds {

/// The most factors that a product is taken apart into.
constexpr size_t kMaxDegree = 6;

using Factors = SmallVector<VarId, 4>;

/// Returns sorted variables whose product is `var`.
Factors getFactors(const FactGraph &graph, VarId var);

/// Returns true if a term of `form` is a product of variables.
bool hasProduct(const FactGraph &graph, const LinearForm &form);

/// Appends to `system` what follows from it about the products in `form`. The
/// new rows may have variables that are no nodes.
void appendProductLemmas(const FactGraph &graph, System &system,
                         const LinearForm &form, int64_t &budget);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_PRODUCTS_H
