//===- Summaries.h - Facts about choices and loops --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The facts of a branch or of a loop body hold only if it runs, so they must
// not be mixed with the facts around it. They are used here, one region at a
// time, to derive facts about the op's result that name outer values only.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_SUMMARIES_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_SUMMARIES_H

#include "FactGraph.h"

namespace mlir::value_bounds {

/// Finds the outer values that the regions of the op of `var` use.
void findCaptures(FactGraph &graph, VarId var);

/// Records what holds for `var` whichever of its alternatives is taken.
void summarizeAlternatives(FactGraph &graph, VarId var);

/// Records the drift of the recurrence of `var`, whose `next` is resolved.
void measureDrift(FactGraph &graph, VarId var);

/// Records what its drift implies for `var`, after any number of iterations.
void summarizeRecurrence(FactGraph &graph, VarId var);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_SUMMARIES_H
