//===- Linearizer.h - Linear forms for affine expressions -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A nonlinear operation becomes a variable of its own, the same one each time
// that it has the same operands. Division by a constant is described exactly.
// For the others, what follows from the signs of the operands is recorded.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_INTERFACES_VALUEBOUNDS_LINEARIZER_H
#define MLIR_LIB_INTERFACES_VALUEBOUNDS_LINEARIZER_H

#include "FactGraph.h"

namespace mlir::value_bounds {

/// Turns the expressions that were stated about one node into linear forms.
/// What it learns on the way becomes facts of that node.
class Linearizer {
public:
  /// With `isSketch`, the ranges of operands are not looked up.
  Linearizer(FactGraph &graph, VarId owner, bool isSketch = false)
      : graph(graph), owner(owner), isSketch(isSketch) {}

  /// Returns a form that equals `expr`, whose variables are resolved.
  LinearForm linearize(const Expr &expr);
  /// Returns a form that equals `expr` as computed in the owner's type.
  LinearForm linearizeWrapping(const Expr &expr);

private:
  bool canLookUpRanges();
  MaybeForm linearize(Nonlinear operation);
  LinearForm getProduct(ArrayRef<VarId> factors);
  MaybeForm multiply(const LinearForm &lhs, const LinearForm &rhs);
  MaybeForm floorDivide(const MaybeForm &dividend, int64_t divisor);
  MaybeForm divideExactly(const LinearForm &dividend,
                          const LinearForm &divisor);
  LinearForm getOpaque(Nonlinear operation);
  LinearForm truncate(LinearForm form);

  FactGraph &graph;
  VarId owner;
  bool isSketch;
};

} // namespace mlir::value_bounds

#endif // MLIR_LIB_INTERFACES_VALUEBOUNDS_LINEARIZER_H
