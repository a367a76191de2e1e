//===- ValueBoundsOpInterfaceImpl.cpp - Value bounds ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ValueBoundsOpInterfaceImpl.h"

#include "mlir/Dialect/Index/IR/IndexAttrs.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Interfaces/ValueBoundsIntegerModels.h"

using namespace mlir;
using namespace mlir::index;
using namespace mlir::value_bounds;

static Order getOrder(IndexCmpPredicate predicate) {
  switch (predicate) {
  case IndexCmpPredicate::EQ:
    return Order::eq();
  case IndexCmpPredicate::NE:
    return Order::ne();
  case IndexCmpPredicate::SLT:
  case IndexCmpPredicate::ULT:
    return Order::lt();
  case IndexCmpPredicate::SLE:
  case IndexCmpPredicate::ULE:
    return Order::le();
  case IndexCmpPredicate::SGT:
  case IndexCmpPredicate::UGT:
    return Order::gt();
  case IndexCmpPredicate::SGE:
  case IndexCmpPredicate::UGE:
    return Order::ge();
  }
  llvm_unreachable("unknown predicate");
}

namespace {
struct IndexValueBoundsInterface : ValueBoundsDialectInterface {
  using ValueBoundsDialectInterface::ValueBoundsDialectInterface;

  void populateBoundsForInteger(Operation *op, Value value,
                                ValueBoundsConstraintSet &cstr) const final {
    if (isa<CastSOp, CastUOp>(op))
      populateCast(op, isa<CastSOp>(op), cstr);
  }

  void describeCondition(Operation *op, bool outcome,
                         Premises &premises) const final {
    auto cmpOp = dyn_cast<CmpOp>(op);
    if (!cmpOp)
      return;
    Order order = getOrder(cmpOp.getPred());
    bool isUnsigned =
        llvm::is_contained({IndexCmpPredicate::ULT, IndexCmpPredicate::ULE,
                            IndexCmpPredicate::UGT, IndexCmpPredicate::UGE},
                           cmpOp.getPred());
    Value lhs = cmpOp.getLhs(), rhs = cmpOp.getRhs();
    premises.add({lhs, outcome ? order : ~order, rhs, isUnsigned});
  }
};
} // namespace

void mlir::index::attachValueBoundsModels(IndexDialect &dialect) {
  MLIRContext &context = *dialect.getContext();
  attachBinaryModel<Binary::Add, AddOp>(context);
  attachBinaryModel<Binary::Sub, SubOp>(context);
  attachBinaryModel<Binary::Mul, MulOp>(context);
  attachBinaryModel<Binary::MinS, MinSOp>(context);
  attachBinaryModel<Binary::MaxS, MaxSOp>(context);
  attachBinaryModel<Binary::MinU, MinUOp>(context);
  attachBinaryModel<Binary::MaxU, MaxUOp>(context);
  attachBinaryModel<Binary::DivS, DivSOp>(context);
  attachBinaryModel<Binary::DivU, DivUOp>(context);
  attachBinaryModel<Binary::CeilDivS, CeilDivSOp>(context);
  attachBinaryModel<Binary::CeilDivU, CeilDivUOp>(context);
  attachBinaryModel<Binary::FloorDivS, FloorDivSOp>(context);
  attachBinaryModel<Binary::RemS, RemSOp>(context);
  attachBinaryModel<Binary::RemU, RemUOp>(context);
  attachBinaryModel<Binary::And, AndOp>(context);
  attachBinaryModel<Binary::Or, OrOp>(context);
  attachBinaryModel<Binary::Xor, XOrOp>(context);
  attachBinaryModel<Binary::Shl, ShlOp>(context);
  attachBinaryModel<Binary::ShrS, ShrSOp>(context);
  attachBinaryModel<Binary::ShrU, ShrUOp>(context);
  attachCastModels</*IsSigned=*/true, CastSOp>(context);
  attachCastModels</*IsSigned=*/false, CastUOp>(context);
  dialect.addInterfaces<IndexValueBoundsInterface>();
}
