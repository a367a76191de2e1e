//===- Preconditions.h - Facts about speculated ops -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `tensor.empty(%n)` needs `%n >= 0`, yet code motion may take it out of the
// loop or the branch that ensured this. It then runs with any `%n`, and its
// result goes unused. So the facts of such an op are kept only as far as some
// result would satisfy them, whatever the operands are. The rest are its
// preconditions.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_PRECONDITIONS_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_PRECONDITIONS_H

#include "FactGraph.h"

namespace mlir::value_bounds {

/// Like `FactGraph::addFacts`, for an op that may be speculated. A fact that
/// could limit the op's operands becomes a precondition.
void addFactsOfSpeculatedOp(FactGraph &graph, VarId var, const MaybeForm &form,
                            const Interval &range, Fact::Kind kind);

/// Records that the size `var`, which has all its other facts, is not negative.
void addFactOfSize(FactGraph &graph, VarId var);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_PRECONDITIONS_H
