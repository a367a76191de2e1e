//===- ValueBoundsIntegerModels.h - Integer ops -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The value bounds models of integer arithmetic, for any dialect that has it.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_VALUEBOUNDSINTEGERMODELS_H
#define MLIR_INTERFACES_VALUEBOUNDSINTEGERMODELS_H

#include "mlir/Interfaces/ValueBoundsDialectInterface.h"

namespace mlir::value_bounds {

/// An operation on two integers. `S` is for signed, and `U` for unsigned.
enum class Binary {
  Add,
  Sub,
  Mul,
  MinS,
  MaxS,
  MinU,
  MaxU,
  DivS,
  DivU,
  CeilDivS,
  CeilDivU,
  FloorDivS,
  RemS,
  RemU,
  And,
  Or,
  Xor,
  Shl,
  ShrS,
  ShrU
};

/// Returns what `result`, the `kind` of `lhs` and `rhs`, can be at any width.
/// There are no cases for an operation that may wrap.
Alternatives getCases(Binary kind, AffineExpr lhs, AffineExpr rhs,
                      AffineExpr result);

/// States that the result of `op` is the `kind` of its two operands.
void populateBinary(Binary kind, Operation *op, ValueBoundsConstraintSet &cstr);

/// States that the result of `op` is its operand, extended or truncated.
void populateCast(Operation *op, bool isSigned, ValueBoundsConstraintSet &cstr);

template <Binary Kind, typename OpTy>
struct BinaryModel
    : ValueBoundsOpInterface::ExternalModel<BinaryModel<Kind, OpTy>, OpTy> {
  void populateBoundsForIndexValue(Operation *op, Value value,
                                   ValueBoundsConstraintSet &cstr) const {
    populateBinary(Kind, op, cstr);
  }
};

template <Binary Kind, typename OpTy>
void attachBinaryModel(MLIRContext &context) {
  OpTy::template attachInterface<BinaryModel<Kind, OpTy>>(context);
}

template <bool IsSigned, typename OpTy>
struct CastModel
    : ValueBoundsOpInterface::ExternalModel<CastModel<IsSigned, OpTy>, OpTy> {
  void populateBoundsForIndexValue(Operation *op, Value value,
                                   ValueBoundsConstraintSet &cstr) const {
    populateCast(op, IsSigned, cstr);
  }
};

template <bool IsSigned, typename... OpTys>
void attachCastModels(MLIRContext &context) {
  (OpTys::template attachInterface<CastModel<IsSigned, OpTys>>(context), ...);
}

} // namespace mlir::value_bounds

#endif // MLIR_INTERFACES_VALUEBOUNDSINTEGERMODELS_H
