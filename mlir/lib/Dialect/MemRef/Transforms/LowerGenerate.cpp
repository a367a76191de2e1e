//===- LowerGenerate.cpp - Lower memref.generate to loops -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LowerInitOps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns the buffer that `buffer` is a view of.
static Value getRoot(Value buffer) {
  // Views can form a cycle in a graph region.
  SmallPtrSet<Value, 4> seen;
  while (auto view = buffer.getDefiningOp<ViewLikeOpInterface>()) {
    if (!seen.insert(buffer).second)
      break;
    buffer = view.getViewSource();
  }
  return buffer;
}

static bool isAllocation(Value root) {
  return isa_and_present<AllocOp, AllocaOp>(root.getDefiningOp());
}

/// Returns true if no write to the root `written` changes the root `read`.
static bool isIndependent(Value read, Value written, DominanceInfo &dominance,
                          SymbolTableCollection &symbolTables) {
  if (auto get = read.getDefiningOp<GetGlobalOp>()) {
    auto global =
        symbolTables.lookupNearestSymbolFrom<GlobalOp>(get, get.getNameAttr());
    if (isAllocation(written) || (global && global.getConstant()))
      return true;
  }
  auto isAllocatedAfter = [&](Value fresh, Value other) {
    return isAllocation(fresh) &&
           dominance.properlyDominates(other, fresh.getDefiningOp());
  };
  if (read == written)
    return false;
  if (isAllocation(read) && isAllocation(written))
    return true;
  return isAllocatedAfter(read, written) || isAllocatedAfter(written, read);
}

/// Returns how `nested`, an op in the body of `op`, could make one element
/// depend on another, or null if it cannot.
static const char *findRace(GenerateOp op, Operation *nested,
                            DominanceInfo &dominance,
                            SymbolTableCollection &symbolTables) {
  SmallVector<MemoryEffects::EffectInstance> effects;
  // The bodies of these two are checked op by op.
  if (auto generate = dyn_cast<GenerateOp>(nested))
    effects.emplace_back(MemoryEffects::Write::get(),
                         &generate.getBufferMutable());
  else if (isa<scf::ExecuteRegionOp>(nested))
    return nullptr;
  else if (auto iface = dyn_cast<MemoryEffectOpInterface>(nested))
    iface.getEffects(effects);
  else if (!nested->hasTrait<OpTrait::HasRecursiveMemoryEffects>())
    return "has unknown effects";
  for (const MemoryEffects::EffectInstance &effect : effects) {
    if (isa<MemoryEffects::Allocate>(effect.getEffect()))
      continue;
    Value root = effect.getValue() ? getRoot(effect.getValue()) : nullptr;
    if (root && isAllocation(root) && op->isAncestor(root.getDefiningOp()))
      continue;
    if (!isa<MemoryEffects::Read>(effect.getEffect()))
      return "changes memory that the elements share";
    if (!root ||
        !isIndependent(root, getRoot(op.getBuffer()), dominance, symbolTables))
      return "may read the buffer";
  }
  return nullptr;
}

/// Returns true if size `dim` of the buffer of `op` can bound an affine loop.
static bool isAffineSize(GenerateOp op, int64_t dim) {
  if (!op.getBuffer().getType().isDynamicDim(dim))
    return true;
  ImplicitLocOpBuilder b(op.getLoc(), op);
  OwningOpRef<arith::ConstantOp> index =
      arith::ConstantOp::create(b, b.getIndexAttr(dim));
  OwningOpRef<DimOp> size = DimOp::create(b, op.getBuffer(), *index);
  return affine::isValidSymbol(*size);
}

LogicalResult
memref::detail::checkLoopKind(GenerateOp op, InitLoopKind kind,
                              DominanceInfo &dominance,
                              SymbolTableCollection &symbolTables) {
  int64_t rank = op.getBuffer().getType().getRank();
  if (kind == InitLoopKind::Parallel && rank > 0) {
    auto check = [&](Operation *nested) -> WalkResult {
      const char *race = findRace(op, nested, dominance, symbolTables);
      if (!race)
        return WalkResult::advance();
      InFlightDiagnostic diag = op.emitOpError("cannot run in parallel");
      diag.attachNote(nested->getLoc()) << "this op " << race;
      return WalkResult::interrupt();
    };
    if (op.getRegion().walk<WalkOrder::PreOrder>(check).wasInterrupted())
      return failure();
  }
  if (kind == InitLoopKind::Affine) {
    for (int64_t dim = 0; dim < rank; ++dim)
      if (!isAffineSize(op, dim))
        return op.emitOpError("cannot run in affine loops: size #")
               << dim << " of the buffer is not a valid symbol";
  }
  return success();
}

/// Expands each `affine.apply` in `body` that has a dimension for a symbol. The
/// indices of a `memref.generate` were neither before they came from loops.
static void expandAppliesOfDimensions(RewriterBase &rewriter, Block *body) {
  auto isOnlyDim = [](Value value) {
    return affine::isValidDim(value) && !affine::isValidSymbol(value);
  };
  body->walk([&](affine::AffineApplyOp apply) {
    if (llvm::none_of(apply.getSymbolOperands(), isOnlyDim))
      return;
    rewriter.setInsertionPoint(apply);
    if (Value result = affine::expandAffineExpr(
            rewriter, apply.getLoc(), apply.getMap().getResult(0),
            apply.getDimOperands(), apply.getSymbolOperands()))
      rewriter.replaceOp(apply, result);
  });
}

void memref::detail::lowerGenerate(RewriterBase &rewriter, GenerateOp op,
                                   InitLoopKind kind) {
  rewriter.setInsertionPoint(op);
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  TypedValue<MemRefType> buffer = op.getBuffer();
  int64_t rank = buffer.getType().getRank();

  // The loops are built around a store, and the body then moves in before it.
  auto yield = cast<GenerateYieldOp>(op.getBody()->getTerminator());
  Operation *store = nullptr;
  SmallVector<Value> indices;
  auto buildStore = [&](OpBuilder &builder, Location loc, ValueRange ivs) {
    ImplicitLocOpBuilder body(loc, builder);
    indices = ivs;
    if (kind == InitLoopKind::Affine)
      store =
          affine::AffineStoreOp::create(body, yield.getValue(), buffer, ivs);
    else
      store = StoreOp::create(body, yield.getValue(), buffer, ivs);
  };

  if (rank == 0) {
    buildStore(b, b.getLoc(), {});
  } else if (kind == InitLoopKind::Affine &&
             buffer.getType().hasStaticShape()) {
    affine::buildAffineLoopNest(b, b.getLoc(), SmallVector<int64_t>(rank, 0),
                                buffer.getType().getShape(),
                                SmallVector<int64_t>(rank, 1), buildStore);
  } else {
    SmallVector<Value> lbs(rank,
                           arith::ConstantOp::create(b, b.getIndexAttr(0)));
    SmallVector<Value> ubs;
    for (auto [dim, size] : llvm::enumerate(buffer.getType().getShape())) {
      if (ShapedType::isDynamic(size))
        ubs.push_back(DimOp::create(b, buffer, dim));
      else
        ubs.push_back(arith::ConstantOp::create(b, b.getIndexAttr(size)));
    }
    if (kind == InitLoopKind::Affine) {
      affine::buildAffineLoopNest(b, b.getLoc(), lbs, ubs,
                                  SmallVector<int64_t>(rank, 1), buildStore);
    } else {
      SmallVector<Value> steps(rank,
                               arith::ConstantOp::create(b, b.getIndexAttr(1)));
      if (kind == InitLoopKind::Parallel)
        scf::ParallelOp::create(b, lbs, ubs, steps, buildStore);
      else
        scf::buildLoopNest(b, b.getLoc(), lbs, ubs, steps, buildStore);
    }
  }

  rewriter.eraseOp(yield);
  rewriter.inlineBlockBefore(op.getBody(), store, indices);
  rewriter.eraseOp(op);
  if (kind == InitLoopKind::Affine && rank > 0)
    expandAppliesOfDimensions(rewriter, store->getBlock());
}
