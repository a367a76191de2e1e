//===- BufferAccess.h - What an access may touch ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_BUFFERACCESS_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_BUFFERACCESS_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::affine::fusion {

/// The buffers that a memref may refer to, or that an op may access.
struct Buffers {
  Buffers() = default;
  Buffers(Value memref, bool followControlFlow);

  bool mayOverlap(const Buffers &other) const;

  /// Allocations, function arguments and other values of their own origin.
  SmallVector<Value, 1> roots;
  SmallVector<StringAttr, 1> globals;
  /// Any global, and state outside of the program.
  bool isEnvironment = false;
  /// Values that come from control flow that is not followed. They may be
  /// any buffer that exists where they are defined.
  SmallVector<Value, 1> unknowns;

private:
  /// Returns true if all of these buffers are allocated after `value` is
  /// defined.
  bool areAllocatedAfter(Value value) const;
};

/// A read or a write, by one or more ops.
struct Access {
  /// An access in `root`. A null `memref` stands for the environment.
  Access(Operation *root, Value memref, bool isWrite, bool isAffine);

  bool mayOverlap(const Access &other) const;

  Value memref;
  /// Two bounds on what is accessed. Only the first, which does not follow
  /// control flow, tells a buffer from one of an earlier iteration.
  Buffers buffers, origins;
  /// The subviews that `memref` lies in, of sources from outside of the root.
  SmallVector<memref::SubViewOp, 1> subviews;
  /// The block argument from outside of the root that it lies in, if any.
  BlockArgument argument;
  bool isWrite;
  bool isAffine;
};

} // namespace mlir::affine::fusion

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_BUFFERACCESS_H
