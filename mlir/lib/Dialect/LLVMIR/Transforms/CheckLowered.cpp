//===- CheckLowered.cpp - Report ops outside the LLVM dialect -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/LLVMIR/Transforms/Passes.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::LLVM {
#define GEN_PASS_DEF_LLVMCHECKLOWEREDPASS
#include "mlir/Dialect/LLVMIR/Transforms/Passes.h.inc"
} // namespace mlir::LLVM

using namespace mlir;

namespace {
struct CheckLoweredPass
    : public LLVM::impl::LLVMCheckLoweredPassBase<CheckLoweredPass> {
  using Base::Base;

  bool isLowered(Operation *op) const {
    StringRef dialect = op->getName().getDialectNamespace();
    return isa<ModuleOp>(op) || dialect == "llvm" ||
           llvm::is_contained(allowedDialects, dialect);
  }

  void runOnOperation() override {
    llvm::MapVector<OperationName, SmallVector<Location>> leftOver;
    getOperation()->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (!isLowered(op))
        leftOver[op->getName()].push_back(op->getLoc());
    });
    if (leftOver.empty())
      return markAllAnalysesPreserved();

    for (auto &[name, locations] : leftOver) {
      // Casts surround any other op that is left, and would only hide it.
      if (leftOver.size() > 1 &&
          name.getTypeID() == TypeID::get<UnrealizedConversionCastOp>())
        continue;
      InFlightDiagnostic error = emitError(locations.front());
      error << "'" << name << "' op was not lowered to the LLVM dialect";
      if (locations.size() > 1)
        error << " (first of " << locations.size() << ")";
    }
    signalPassFailure();
  }
};
} // namespace
