//===- Wrapping.h - Arithmetic that is meant to wrap ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Sizes and offsets do not wrap, and hashes do, but both are written with the
// same ops. They are told apart by magnitude. Each node has an estimate of it,
// which is no fact: it only decides which results are given up.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_WRAPPING_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_WRAPPING_H

#include "FactGraph.h"

#include <limits>

namespace mlir::value_bounds {

/// The magnitude of a value that nothing suggests to be large.
constexpr double kOrdinaryMagnitude = 0x1p32;
/// That of a loop-carried value until the loop's body has been seen. A sum of a
/// few is exact, and a multiple of 8 or more is not.
constexpr double kCarriedMagnitude = 0x1p60;
/// That of a value that may have wrapped, which is any 64-bit number.
constexpr double kWrappedMagnitude = std::numeric_limits<double>::infinity();
/// The least step that soon makes a sum wrap.
constexpr int64_t kLargeStep = int64_t(1) << 40;

/// Returns the magnitude of `form`, or of `operation`.
double getMagnitude(const FactGraph &graph, const LinearForm &form);
double getMagnitude(const FactGraph &graph, const Nonlinear &operation);

/// Returns the magnitude of a node whose operands are resolved.
double getMagnitude(const FactGraph &graph, const Node &node);

/// Returns true if the magnitudes suggest that `form` does not fit in 64 bits.
bool looksLikeWrapping(const FactGraph &graph, const LinearForm &form);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_WRAPPING_H
