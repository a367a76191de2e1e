//===- HiddenDependences.h - Non-affine dependences -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The affine analyses relate two accesses only if both are affine and use the
// same SSA value. This finds the dependences that go through views, through
// other ops and through calls.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_HIDDENDEPENDENCES_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_HIDDENDEPENDENCES_H

#include "BufferAccess.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace mlir::affine::fusion {

/// Finds the dependences that the affine analyses miss. It looks only into
/// callees in `scope`, as other threads may be changing the rest.
class HiddenDependences {
public:
  explicit HiddenDependences(Operation *scope) : scope(scope) {}

  /// Returns true if the iterations of `forOp` may have such a dependence.
  bool existIn(Operation *forOp);

  /// Returns true if fusing `src` into `dst`, before `insertionPoint`, may
  /// violate one between either of them and another op.
  bool preventFusion(Operation *src, Operation *dst, Operation *insertionPoint);

  /// Returns true if `forOp` may access `memref`, or an op before it in its
  /// block may write to it, in a way that the affine analyses miss.
  bool preventPrivatization(Operation *forOp, Value memref);

private:
  /// A read or a write of an argument, or else of the environment.
  struct CallEffect {
    std::optional<unsigned> argument;
    bool isWrite;
  };
  /// All effects of a function, if they are known.
  using CallEffects = std::optional<SmallVector<CallEffect>>;
  static constexpr unsigned maxCallDepth = 16;

  /// Returns the distinct accesses of `root` and the ops in it, except for
  /// those to constants and to buffers that it allocates itself.
  SmallVector<Access> getAccesses(Operation *root, unsigned depth = 0);
  CallEffects getCallEffects(CallOpInterface call, unsigned depth);
  bool isConstant(const Buffers &buffers, Operation *user);

  Operation *scope;
  SymbolTableCollection symbolTables;
  DenseMap<Operation *, CallEffects> callEffects;
};

} // namespace mlir::affine::fusion

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_HIDDENDEPENDENCES_H
