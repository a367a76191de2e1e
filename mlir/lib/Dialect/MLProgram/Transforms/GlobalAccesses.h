//===- GlobalAccesses.h - Who touches a global ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_GLOBALACCESSES_H
#define MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_GLOBALACCESSES_H

#include "Timeline.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/SymbolTable.h"
#include <array>

namespace mlir::ml_program {

/// Knows the ops of a symbol table that may read or write each global, calls
/// included. A call to an unknown function may do both, as that function can
/// call back. Globals are told apart by the last part of their name.
class GlobalAccesses {
public:
  enum Kind { Read, Write };

  GlobalAccesses(Operation *root, const Timeline &timeline);

  /// Returns the first op in `span` that may access `global` in this way, and
  /// that `matches` accepts.
  Operation *find(StringAttr global, Kind kind, Timeline::Span span,
                  function_ref<bool(Operation *)> matches);

  /// Returns false if `global` keeps its initial value forever.
  bool mayChange(StringAttr global);

private:
  struct Accesses {
    SmallVector<Operation *, 1> ops;
    bool hasCallers = false;
  };

  void record(Operation *op);

  /// Returns the ops of `accesses` and the calls that reach them, in order.
  ArrayRef<Operation *> withCallers(Accesses &accesses);

  Operation *root;
  const Timeline &timeline;
  SymbolTableCollection symbolTables;
  DenseMap<StringAttr, std::array<Accesses, 2>> known;
  Accesses unknown;
  DenseMap<Operation *, SmallVector<Operation *, 1>> callers;
};

} // namespace mlir::ml_program

#endif // MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_GLOBALACCESSES_H
