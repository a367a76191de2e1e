//===- TosaStripQuantTypes.cpp - Use storage types throughout -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// TOSA ops compute on the stored integers of a quantized tensor, and take
// scales and zero points as operands. Ops that only move data do not look at
// the elements at all. So for both, a quantized type can give way to a signless
// integer of the same width.
//
// That integer does not say that the storage was unsigned, and TOSA reads it as
// signed. Ops for which that matters are rewritten, or refused.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Tosa/Transforms/Passes.h"

#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"

namespace mlir::tosa {
#define GEN_PASS_DEF_TOSASTRIPQUANTTYPESPASS
#include "mlir/Dialect/Tosa/Transforms/Passes.h.inc"
} // namespace mlir::tosa

using namespace mlir;
using quant::QuantizedType;

/// Returns the quantized types in the operands, results, attributes and block
/// arguments of `op`.
static SmallVector<QuantizedType> getQuantizedTypes(Operation *op) {
  SmallVector<QuantizedType> types;
  AttrTypeWalker walker;
  walker.addWalk([&](QuantizedType type) { types.push_back(type); });
  walker.walk(op->getAttrDictionary());
  for (Type type : op->getOperandTypes())
    walker.walk(type);
  for (Type type : op->getResultTypes())
    walker.walk(type);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Type type : block.getArgumentTypes())
        walker.walk(type);
  return types;
}

/// Returns the width of the elements of `value` if they are quantized and
/// unsigned, and otherwise zero.
static unsigned getUnsignedWidth(Value value) {
  auto type = dyn_cast<QuantizedType>(getElementTypeOrSelf(value));
  return type && !type.isSigned() ? type.getStorageTypeIntegralWidth() : 0;
}

/// Returns whether the TOSA op `op` can do without the knowledge that some of
/// its quantized types are unsigned.
static bool supportsUnsignedStorage(Operation *op) {
  using namespace tosa;
  if (auto rescale = dyn_cast<RescaleOp>(op)) {
    return (rescale.getInputUnsigned() ||
            !getUnsignedWidth(rescale.getInput())) &&
           (rescale.getOutputUnsigned() ||
            !getUnsignedWidth(rescale.getOutput()));
  }
  // See `expandUnsignedCast`.
  if (auto castOp = dyn_cast<CastOp>(op)) {
    return getUnsignedWidth(castOp.getInput()) < 32 &&
           getUnsignedWidth(castOp.getOutput()) < 32 &&
           isa<RankedTensorType>(castOp.getInput().getType());
  }
  return isa<AddOp, BitwiseAndOp, BitwiseNotOp, BitwiseOrOp, BitwiseXorOp,
             ConcatOp, ConstOp, EqualOp, GatherOp, IdentityOp, IfOp, PadOp,
             ReshapeOp, ReverseOp, ScatterOp, SelectOp, SliceOp, SubOp, TileOp,
             TransposeOp, VariableOp, VariableReadOp, VariableWriteOp, WhileOp,
             YieldOp>(op);
}

/// Returns why `op`, which has the quantized types `types`, would not mean the
/// same on their storage types, or null if it would.
static const char *findObstacle(Operation *op, ArrayRef<QuantizedType> types) {
  if (!llvm::all_of(types, [](QuantizedType type) {
        return isa_and_present<IntegerType>(type.getStorageType());
      }))
    return "it has a type without integer storage";
  if (isa<quant::QuantizeCastOp, quant::DequantizeCastOp>(op))
    return "it needs their scales; run -lower-quant-ops first";
  // The parser takes a literal of an element type that it does not know as
  // strings.
  for (NamedAttribute attr : op->getAttrDictionary()) {
    auto strings = dyn_cast<DenseStringElementsAttr>(attr.getValue());
    if (strings && isa<QuantizedType>(strings.getElementType()))
      return "its value is not given in the storage type";
  }

  if (isa_and_present<tosa::TosaDialect>(op->getDialect()) &&
      !isa<tosa::CustomOp>(op)) {
    if (llvm::all_of(types,
                     [](QuantizedType type) { return type.isSigned(); }) ||
        supportsUnsignedStorage(op))
      return nullptr;
    return "it would read unsigned storage as signed";
  }
  // These dialects can only move a value of a type that they do not know.
  static constexpr StringLiteral movers[] = {
      "affine", "arith", "bufferization", "builtin", "cf",    "func",
      "linalg", "quant", "ml_program",    "scf",     "shape", "tensor",
      "ub"};
  if (llvm::is_contained(movers, op->getName().getDialectNamespace()))
    return nullptr;
  return "its meaning may depend on them";
}

/// Makes a cast from or to unsigned storage go through `i32`, where the value
/// is the same whether it is read as signed or not.
static void expandUnsignedCast(tosa::CastOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Value input = op.getInput();
  unsigned inputWidth = getUnsignedWidth(input);
  unsigned outputWidth = getUnsignedWidth(op.getOutput());
  bool saturates = outputWidth && isa<FloatType>(getElementTypeOrSelf(input));
  if (!inputWidth && !saturates)
    return;

  auto type = cast<RankedTensorType>(input.getType()).clone(b.getI32Type());
  Value wide = tosa::CastOp::create(b, type, input);
  IntegerAttr max =
      b.getI32IntegerAttr(llvm::maxUIntN(saturates ? outputWidth : inputWidth));
  if (saturates) {
    wide = tosa::ClampOp::create(b, type, wide, b.getI32IntegerAttr(0), max);
  } else {
    auto maskType = RankedTensorType::get(
        SmallVector<int64_t>(type.getRank(), 1), b.getI32Type());
    Value mask = tosa::ConstOp::create(
        b, maskType, DenseElementsAttr::get(maskType, max.getValue()));
    wide = tosa::BitwiseAndOp::create(b, type, wide, mask);
  }
  op.getInputMutable().assign(wide);
}

static Type getSignlessStorageType(QuantizedType type) {
  return IntegerType::get(type.getContext(),
                          type.getStorageTypeIntegralWidth());
}

/// The value of a constant or a global of `type` may have integers with a sign,
/// even if the storage type has none. Drops that sign.
static void makeValuesSignless(Operation *op, QuantizedType type) {
  Type signless = getSignlessStorageType(type);
  for (NamedAttribute attr : op->getAttrDictionary()) {
    auto elements = dyn_cast<ElementsAttr>(attr.getValue());
    if (!elements || elements.getElementType() == signless ||
        !elements.getElementType().isInteger(signless.getIntOrFloatBitWidth()))
      continue;
    if (auto dense = dyn_cast<DenseElementsAttr>(elements)) {
      op->setAttr(attr.getName(), dense.bitcast(signless));
    } else if (auto blob = dyn_cast<DenseResourceElementsAttr>(elements)) {
      op->setAttr(attr.getName(),
                  DenseResourceElementsAttr::get(blob.getType().clone(signless),
                                                 blob.getRawHandle()));
    }
  }
}

static void stripQuantizedTypes(ModuleOp module) {
  module.walk([](Operation *op) {
    for (QuantizedType type : getQuantizedTypes(op))
      makeValuesSignless(op, type);
    if (auto castOp = dyn_cast<tosa::CastOp>(op))
      expandUnsignedCast(castOp);
  });

  AttrTypeReplacer replacer;
  replacer.addReplacement([](QuantizedType type) -> std::optional<Type> {
    return getSignlessStorageType(type);
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);

  module.walk([](quant::StorageCastOp op) {
    if (op->getOperand(0).getType() != op->getResult(0).getType())
      return;
    op->replaceAllUsesWith(op->getOperands());
    op.erase();
  });
}

namespace {
struct TosaStripQuantTypes
    : public tosa::impl::TosaStripQuantTypesPassBase<TosaStripQuantTypes> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    bool found = false, supported = true;
    module.walk([&](Operation *op) {
      SmallVector<QuantizedType> types = getQuantizedTypes(op);
      if (types.empty())
        return;
      found = true;
      if (const char *obstacle = findObstacle(op, types)) {
        op->emitOpError("cannot do without its quantized types: ") << obstacle;
        supported = false;
      }
    });
    if (!supported)
      return signalPassFailure();
    if (!found)
      return markAllAnalysesPreserved();

    // Some ops take a quantized type where they do not take its storage type.
    // Work on a copy, so that the module stays as it is if it has one.
    OwningOpRef<ModuleOp> copy = module.clone();
    stripQuantizedTypes(*copy);
    if (failed(verify(*copy))) {
      emitError(module.getLoc(), "the module is not valid on storage types");
      return signalPassFailure();
    }
    module->setAttrs((*copy)->getAttrDictionary());
    module.getBodyRegion().takeBody(copy->getBodyRegion());
  }
};
} // namespace
