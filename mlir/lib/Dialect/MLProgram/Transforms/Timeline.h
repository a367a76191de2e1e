//===- Timeline.h - The order in which ops run ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_TIMELINE_H
#define MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_TIMELINE_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::bufferization {
struct BufferizationOptions;
} // namespace mlir::bufferization

namespace mlir::ml_program {

/// Numbers the ops under a root as they are written, so that "what can run
/// between these two ops" is a range of numbers.
class Timeline {
public:
  /// The ops whose number is in [begin, end).
  struct Span {
    unsigned begin, end;

    bool contains(unsigned time) const { return begin <= time && time < end; }
    Span join(Span other) const {
      return {std::min(begin, other.begin), std::max(end, other.end)};
    }
  };

  Timeline(Operation *root, const bufferization::BufferizationOptions &options);

  /// Returns the span of `op` and all that it holds.
  Span getSpan(Operation *op) const { return spans.at(op); }
  unsigned getTime(Operation *op) const { return getSpan(op).begin; }

  /// Returns a span with `first`, `last`, and each op that can run between
  /// them. It has all of a loop that holds only one of the two.
  Span getSpan(Operation *first, Operation *last) const;

  /// Returns false if `middle`, which is in the span of `first` and `last`, is
  /// known not to run on any path from the one to the other.
  bool mayRunBetween(Operation *first, Operation *middle,
                     Operation *last) const;

  /// Returns the outermost op around `op`, but not around `other`, that may
  /// repeat or reorder what it holds. Without one, returns `op`.
  Operation *widen(Operation *op, Operation *other) const;

private:
  /// Returns true if each branch in `region` goes to a later block.
  bool onlyBranchesForward(Region *region) const;

  const bufferization::BufferizationOptions &options;
  DenseMap<Operation *, Span> spans;
  mutable DenseMap<Region *, bool> branchesForward;
};

} // namespace mlir::ml_program

#endif // MLIR_LIB_DIALECT_MLPROGRAM_TRANSFORMS_TIMELINE_H
