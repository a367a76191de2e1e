//===- SliceLegality.h - Whether a slice may run ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Fusion runs a slice of the source nest inside the destination nest. That may
// drop, repeat and reorder iterations of the source. These queries tell where
// that can change a value.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_SLICELEGALITY_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_SLICELEGALITY_H

#include "mlir/Dialect/Affine/Analysis/Utils.h"

namespace mlir::affine::fusion {

/// Returns true if `slice`, put into `dst`, runs each iteration of `src` once
/// and in the original order. Other slices reorder, repeat or drop iterations.
bool keepsIterations(const ComputationSliceState &slice, AffineForOp src,
                     AffineForOp dst);

/// Returns true if `slice` of `src`, put into `dst`, may access an element
/// after `dst` has written it. Before fusion, all of `src` runs first.
bool mayFollowWrite(const ComputationSliceState &slice,
                    const MemRefDependenceGraph::Node &src,
                    const MemRefDependenceGraph::Node &dst);

/// Returns true if fusion may make `src` update an element in place once more.
bool mayRepeatUpdate(const ComputationSliceState &slice,
                     const MemRefDependenceGraph::Node &src, AffineForOp dst,
                     bool removesSrc);

/// Returns true if `dst` may run the slices of `src` in an order that turns one
/// of the dependences within `src` around.
bool mayReverseDependence(const ComputationSliceState &slice,
                          const MemRefDependenceGraph::Node &src,
                          AffineForOp dst);

/// Returns the memrefs through which `src` may pass a value to an iteration
/// that is not in the same instance of `slice`.
DenseSet<Value>
getMemrefsCarriedAcrossSlices(const ComputationSliceState &slice,
                              const MemRefDependenceGraph::Node &src);

/// Returns true if an affine access in `a` and one in `b`, which are in one
/// block, may depend on each other in one run of that block.
bool haveAffineDependence(Operation *a, Operation *b);

/// Returns true if to fuse `src` and `dst` before `insertionPoint` moves either
/// past an op with which it has such a dependence.
bool crossesAffineDependence(Operation *src, Operation *dst,
                             Operation *insertionPoint);

} // namespace mlir::affine::fusion

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LOOPFUSION_SLICELEGALITY_H
