//===- Explanation.h - The facts behind an answer ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_EXPLANATION_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_EXPLANATION_H

#include "Engine.h"

namespace mlir {
class AsmState;
} // namespace mlir

namespace mlir::value_bounds {

/// Writes the forms of a question with the names that their values have.
using PrintFormFn = function_ref<void(const LinearForm &)>;

/// If `context` has an action handler, as with `--log-actions-to`, gives it an
/// action that prints a question, its answer and the facts at `view`.
void explain(MLIRContext *context, Engine &engine, const Viewpoint &view,
             function_ref<void(raw_ostream &, PrintFormFn)> printAnswer);

/// Calls `record` with the node and the text of each fact at `view` that it
/// takes to show that the form of each of `claims` is in its range.
void listUsedFacts(Engine &engine, const Viewpoint &view,
                   ArrayRef<std::pair<LinearForm, Interval>> claims,
                   AsmState &names,
                   function_ref<void(VarId, std::string)> record);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_EXPLANATION_H
