//===- LowerInitOps.cpp - The -memref-lower-init-ops pass -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LowerInitOps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace mlir::memref {
#define GEN_PASS_DEF_MEMREFLOWERINITOPS
#include "mlir/Dialect/MemRef/Transforms/Passes.h.inc"
} // namespace mlir::memref

using namespace mlir;
using namespace mlir::memref;

namespace {
/// Creates one global for each distinct list of constants in a module.
class ConstantPool {
public:
  explicit ConstantPool(SymbolTableCollection &symbolTables)
      : symbolTables(symbolTables) {}

  GlobalOp get(ModuleOp module, Location loc, DenseElementsAttr contents) {
    GlobalOp &global = globals[{module, contents}];
    if (global)
      return global;
    ImplicitLocOpBuilder b(loc, module.getContext());
    ShapedType type = contents.getType();
    global = GlobalOp::create(
        b, ("__elements_" + Twine(globals.size() - 1)).str(),
        b.getStringAttr("private"),
        MemRefType::get(type.getShape(), type.getElementType()), contents,
        /*constant=*/true, /*alignment=*/b.getI64IntegerAttr(64));
    symbolTables.getSymbolTable(module).insert(global,
                                               module.getBody()->begin());
    return global;
  }

private:
  SymbolTableCollection &symbolTables;
  DenseMap<std::pair<Operation *, Attribute>, GlobalOp> globals;
};

struct LowerInitOpsPass
    : public memref::impl::MemRefLowerInitOpsBase<LowerInitOpsPass> {
  using MemRefLowerInitOpsBase::MemRefLowerInitOpsBase;

  void runOnOperation() override {
    SmallVector<GenerateOp> generateOps;
    SmallVector<FromElementsOp> fromElementsOps;
    getOperation()->walk([&](Operation *op) {
      if (auto generate = dyn_cast<GenerateOp>(op))
        generateOps.push_back(generate);
      else if (auto fromElements = dyn_cast<FromElementsOp>(op))
        fromElementsOps.push_back(fromElements);
    });

    SymbolTableCollection symbolTables;
    auto &dominance = getAnalysis<DominanceInfo>();
    auto isRejected = [&](GenerateOp op) {
      return failed(
          memref::detail::checkLoopKind(op, loops, dominance, symbolTables));
    };
    if (llvm::count_if(generateOps, isRejected) != 0)
      return signalPassFailure();

    IRRewriter rewriter(&getContext());
    for (GenerateOp op : generateOps)
      memref::detail::lowerGenerate(rewriter, op, loops);

    ConstantPool pool(symbolTables);
    for (FromElementsOp op : fromElementsOps) {
      auto module =
          dyn_cast_if_present<ModuleOp>(SymbolTable::getNearestSymbolTable(op));
      auto getGlobal = [&](DenseElementsAttr contents) {
        return pool.get(module, op.getLoc(), contents);
      };
      // A pass must not change what lies outside the op that it runs on.
      bool mayAddGlobals = module && getOperation()->isAncestor(module);
      using memref::detail::GetGlobalFn;
      memref::detail::lowerFromElements(
          rewriter, op, mayAddGlobals ? GetGlobalFn(getGlobal) : GetGlobalFn());
    }
  }
};
} // namespace
