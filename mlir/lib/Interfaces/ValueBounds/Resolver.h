//===- Resolver.h - From statements to linear facts -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_RESOLVER_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_RESOLVER_H

#include "FactGraph.h"

namespace mlir::value_bounds {

/// Derives the definitions and facts of `roots` and of what they depend on,
/// from what was stated so far.
void resolve(FactGraph &graph, ArrayRef<VarId> roots);

/// Like `resolve`, for a question in `place`, where the premises hold.
void resolveAt(FactGraph &graph, ArrayRef<VarId> roots, Region *place);

/// Like `resolve`, but with no summaries and hardly any elimination. Sets
/// `graph.isSketch` if that has left something out.
void sketch(FactGraph &graph, ArrayRef<VarId> roots);

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_RESOLVER_H
