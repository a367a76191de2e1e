//===- IntegerRules.cpp - Value bounds of integer ops ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Interfaces/ValueBoundsIntegerModels.h"

#include "Engine.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::value_bounds;

/// Returns the guard for `expr < 0`.
static AffineExpr isNegative(AffineExpr expr) { return -expr - 1; }

static std::optional<int64_t> getConstant(AffineExpr expr) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  return std::nullopt;
}

// An alternative with the result `r` as its value is one about which only its
// guards are known. To an unsigned op, a negative number is greater than any
// other. How much greater depends on the width. Affine division needs a
// positive divisor, and division by zero is undefined.
Alternatives value_bounds::getCases(Binary kind, AffineExpr lhs, AffineExpr rhs,
                                    AffineExpr result) {
  AffineExpr a = lhs, b = rhs, r = result;
  switch (kind) {
  case Binary::Add:
  case Binary::Sub:
  case Binary::Mul:
  case Binary::Shl:
    return {};
  case Binary::MinS:
    return {{a, {b - a}}, {b, {a - b}}};
  case Binary::MaxS:
    return {{a, {a - b}}, {b, {b - a}}};
  case Binary::MinU:
    return {{a, {a, b - a}},
            {a, {isNegative(b)}},
            {b, {b, a - b}},
            {b, {isNegative(a)}}};
  case Binary::MaxU:
    return {{a, {b, a - b}},
            {a, {isNegative(a)}},
            {b, {a, b - a}},
            {b, {isNegative(b)}}};
  case Binary::FloorDivS:
    return {{a.floorDiv(b), {b - 1}}, {(-a).floorDiv(-b), {isNegative(b)}}};
  case Binary::CeilDivS:
    return {{a.ceilDiv(b), {b - 1}}, {(-a).ceilDiv(-b), {isNegative(b)}}};
  case Binary::DivS:
    return {{a.floorDiv(b), {b - 1, a, r, a - r}},
            {a.ceilDiv(b), {b - 1, isNegative(a), -r, r - a}},
            {-a.floorDiv(-b), {isNegative(b), a, -r, a + r}},
            {-a.ceilDiv(-b), {isNegative(b), isNegative(a), r, -a - r}}};
  case Binary::DivU:
  case Binary::CeilDivU: {
    bool roundsUp = kind == Binary::CeilDivU;
    return {{roundsUp ? a.ceilDiv(b) : a.floorDiv(b), {b - 1, a, r, a - r}},
            {a, {b - 1, 1 - b, isNegative(a)}},
            // Half of the largest number, rounded up, is negative again.
            {r, {b - 2, isNegative(a), roundsUp ? b : r}},
            {r, {isNegative(b), r, (roundsUp ? 2 : 1) - r}}};
  }
  case Binary::RemS: {
    Alternatives cases;
    for (AffineExpr absB : {b, -b}) {
      cases.push_back({a % absB, {absB - 1, a, r, a - r, absB - 1 - r}});
      cases.push_back(
          {-(-a % absB), {absB - 1, isNegative(a), -r, r - a, absB - 1 + r}});
    }
    return cases;
  }
  case Binary::RemU:
    return {{a % b, {b - 1, a, r, a - r, b - 1 - r}},
            {r, {b - 1, isNegative(a), r, b - 1 - r}},
            {a, {isNegative(b), a}},
            {r, {isNegative(b), isNegative(a)}}};
  case Binary::And:
    return {{r, {a, b, r, a - r, b - r}},
            {r, {a, isNegative(b), r, a - r}},
            {r, {isNegative(a), b, r, b - r}},
            {r, {isNegative(a), isNegative(b), a - r, b - r}}};
  case Binary::Or:
    return {{r, {a, b, r - a, r - b, a + b - r}},
            {r, {a, isNegative(b), isNegative(r), r - b}},
            {r, {isNegative(a), b, isNegative(r), r - a}},
            {r, {isNegative(a), isNegative(b), isNegative(r), r - a, r - b}}};
  case Binary::Xor:
    return {{r, {a, b, r, a + b - r}},
            {r, {a, isNegative(b), isNegative(r)}},
            {r, {isNegative(a), b, isNegative(r)}},
            {r, {isNegative(a), isNegative(b), r}}};
  case Binary::ShrS:
    return {{r, {a, r, a - r}}, {r, {isNegative(a), isNegative(r), r - a}}};
  case Binary::ShrU:
    return {{r, {a, r, a - r}}, {r, {isNegative(a)}}};
  }
  llvm_unreachable("unknown binary operation");
}

/// States `value == operand & mask` if that is a remainder or a rounding.
static bool populateMask(Value value, AffineExpr operand, AffineExpr mask,
                         ValueBoundsConstraintSet &cstr) {
  std::optional<int64_t> bits = getConstant(mask);
  if (!bits || !llvm::isInt<62>(*bits))
    return false;
  if (llvm::isPowerOf2_64(*bits + 1))
    cstr.bound(value) == operand % (*bits + 1);
  else if (llvm::isPowerOf2_64(-*bits))
    cstr.bound(value) == operand.floorDiv(-*bits) * -*bits;
  else
    return false;
  return true;
}

/// States the result of a shift if that is by a constant.
static bool populateShift(Binary kind, Value value, AffineExpr operand,
                          AffineExpr amount, ValueBoundsConstraintSet &cstr) {
  int64_t width = getWidth(value.getType());
  std::optional<int64_t> bits = getConstant(amount);
  if (!bits || *bits < 0 || *bits >= std::min<int64_t>(width, 63))
    return false;
  int64_t scale = int64_t(1) << *bits;
  AffineExpr quotient = operand.floorDiv(scale), result = cstr.getExpr(value);
  if (kind == Binary::Shl) {
    // An index is only guessed not to wrap, and a long shift is often meant to.
    if (*bits < 8 || !value.getType().isIndex() ||
        Engine::of(cstr).graph.isStrict)
      cstr.bound(value).isWrapped(operand * scale);
  } else if (kind == Binary::ShrS || *bits == 0) {
    cstr.bound(value) == quotient;
  } else {
    if (Engine::of(cstr).graph.isStrict && width - *bits < 63)
      result = quotient + (int64_t(1) << (width - *bits));
    cstr.bound(value).isOneOf(
        {{quotient, {operand}}, {result, {isNegative(operand), result - 1}}},
        /*guardsCoverAll=*/true);
  }
  return true;
}

void value_bounds::populateBinary(Binary kind, Operation *op,
                                  ValueBoundsConstraintSet &cstr) {
  bool isBitwise = llvm::is_contained({Binary::And, Binary::Or, Binary::Xor,
                                       Binary::Shl, Binary::ShrS, Binary::ShrU},
                                      kind);
  if ((isBitwise && !Engine::of(cstr).isThorough()) ||
      !cstr.admitsOptionalModel())
    return;
  Value value = op->getResult(0);
  AffineExpr lhs = cstr.getExpr(op->getOperand(0));
  AffineExpr rhs = cstr.getExpr(op->getOperand(1));
  switch (kind) {
  case Binary::Add:
    return cstr.bound(value).isWrapped(lhs + rhs);
  case Binary::Sub:
    return cstr.bound(value).isWrapped(lhs - rhs);
  case Binary::Mul:
    return cstr.bound(value).isWrapped(lhs * rhs);
  case Binary::MinS:
    cstr.bound(value) <= lhs;
    cstr.bound(value) <= rhs;
    return cstr.bound(value).isOneOf({lhs, rhs});
  case Binary::MaxS:
    cstr.bound(value) >= lhs;
    cstr.bound(value) >= rhs;
    return cstr.bound(value).isOneOf({lhs, rhs});
  case Binary::RemU:
    if (int64_t divisor = getConstant(rhs).value_or(0);
        divisor > 0 && llvm::isPowerOf2_64(divisor) &&
        Engine::of(cstr).graph.isStrict)
      return cstr.bound(value) == lhs % divisor;
    break;
  case Binary::And:
    if (populateMask(value, lhs, rhs, cstr) ||
        populateMask(value, rhs, lhs, cstr))
      return;
    break;
  case Binary::Shl:
  case Binary::ShrS:
  case Binary::ShrU:
    if (populateShift(kind, value, lhs, rhs, cstr) || kind == Binary::Shl)
      return;
    break;
  default:
    break;
  }
  // A division has no case for a divisor of zero.
  bool isTotal = isBitwise || kind == Binary::MinU || kind == Binary::MaxU ||
                 getConstant(rhs).value_or(0) != 0;
  cstr.bound(value).isOneOf(getCases(kind, lhs, rhs, cstr.getExpr(value)),
                            isTotal);
}

void value_bounds::populateCast(Operation *op, bool isSigned,
                                ValueBoundsConstraintSet &cstr) {
  // A derived class expects its columns to be indices and sizes.
  Engine &engine = Engine::of(cstr);
  if (engine.isDense || !engine.isThorough() || !cstr.admitsOptionalModel())
    return;
  Value value = op->getResult(0), source = op->getOperand(0);
  if (source.getType().isSignlessInteger(1)) {
    cstr.bound(value) >= (isSigned ? -1 : 0);
    cstr.bound(value) <= (isSigned ? 0 : 1);
    return;
  }
  unsigned from = getWidth(source.getType()), to = getWidth(value.getType());
  if (!from)
    return;
  AffineExpr operand = cstr.getExpr(source);
  if (to < from)
    return cstr.bound(value).isWrapped(operand);
  if (to == from || isSigned)
    return cstr.bound(value) == operand;

  // A caller that builds types from bounds has no use for one of 2^32.
  AffineExpr large = cstr.getExpr(value);
  if (engine.graph.isStrict && from < 63)
    large = operand + (int64_t(1) << from);
  cstr.bound(value).isOneOf(
      {{operand, {operand}}, {large, {isNegative(operand), large - 1}}},
      /*guardsCoverAll=*/true);
}
