//===- Overflow.h - Proving that a result fits ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Wrapping.h guesses whether index arithmetic wraps. For other integers, and
// for all in a strict graph, an operation is exact only if its result is proved
// to fit. It does if it lies between two things that do, such as constants or
// values of its type: `%i + 1` fits where `%i < %n`.
//
// In a strict graph the magnitude of a node is a bound, and no estimate. The
// one assumption is that a result that fits in 64 bits for all sizes below 2^31
// does fit. It is used for nothing else, so larger sizes do no harm unless they
// make such a result wrap.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_OVERFLOW_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_OVERFLOW_H

#include "Viewpoint.h"

namespace mlir::value_bounds {

/// Returns true if `form` is proved to be a signed number of `width` bits
/// wherever `owner` is defined. With `mayEliminate` it tries harder.
bool fitsInWidth(FactGraph &graph, VarId owner, const LinearForm &form,
                 unsigned width, bool mayEliminate);

/// Returns a form that has the same low `width` bits as `form`, with the exact
/// results of operations in place of those that may have wrapped.
MaybeForm unwrap(const FactGraph &graph, const LinearForm &form,
                 unsigned width);

/// Returns a node that the last gathering, at `view`, has reached and that is a
/// division or the like, of whose cases an unknown sign has left two. No
/// summary does justice to those, but other facts may pick one: a loop up to
/// `%n / 8 * 8` runs only if `%n` is positive.
std::optional<VarId> findSignChoice(const FactGraph &graph,
                                    const Viewpoint &view);

/// Records that `var` is in the range of its type.
void addFactsOfWidth(FactGraph &graph, VarId var);

/// Returns a bound on the absolute value of `var`, which has all its facts.
double getStrictMagnitude(const FactGraph &graph, VarId var);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_OVERFLOW_H
