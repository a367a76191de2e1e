//===- GlobalAccesses.cpp - Who touches a global --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GlobalAccesses.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;
using namespace mlir::ml_program;

GlobalAccesses::GlobalAccesses(Operation *root, const Timeline &timeline)
    : root(root), timeline(timeline) {
  root->walk([&](Operation *op) { record(op); });
}

void GlobalAccesses::record(Operation *op) {
  auto add = [&](SymbolRefAttr global, Kind kind) {
    known[global.getLeafReference()][kind].ops.push_back(op);
  };
  auto addCall = [&](Operation *callee) {
    auto callable = dyn_cast_if_present<CallableOpInterface>(callee);
    if (callable && callable.getCallableRegion())
      callers[callee].push_back(op);
    else
      unknown.ops.push_back(op);
  };

  if (auto load = dyn_cast<GlobalLoadOp>(op))
    return add(load.getGlobal(), Read);
  if (auto load = dyn_cast<GlobalLoadConstOp>(op))
    return add(load.getGlobal(), Read);
  if (auto store = dyn_cast<GlobalStoreOp>(op))
    return add(store.getGlobal(), Write);
  if (auto call = dyn_cast<CallOpInterface>(op))
    return addCall(call.resolveCallableInTable(&symbolTables));
  if (op->isRegistered() && !isa<SymbolUserOpInterface>(op))
    return;

  // Any other op may do anything with the symbols that it names.
  op->getAttrDictionary().walk([&](SymbolRefAttr name) {
    Operation *symbol = symbolTables.lookupNearestSymbolFrom(op, name);
    if (isa_and_present<CallableOpInterface>(symbol))
      return addCall(symbol);
    add(name, Read);
    add(name, Write);
  });
}

ArrayRef<Operation *> GlobalAccesses::withCallers(Accesses &accesses) {
  auto &ops = accesses.ops;
  if (std::exchange(accesses.hasCallers, true))
    return ops;
  DenseSet<Operation *> visited;
  for (size_t i = 0; i < ops.size(); ++i) {
    for (Operation *parent = ops[i]->getParentOp();
         parent && visited.insert(parent).second;
         parent = parent->getParentOp())
      if (auto it = callers.find(parent); it != callers.end())
        llvm::append_range(ops, it->second);
  }
  llvm::sort(ops, [&](Operation *a, Operation *b) {
    return timeline.getTime(a) < timeline.getTime(b);
  });
  return ops;
}

Operation *GlobalAccesses::find(StringAttr global, Kind kind,
                                Timeline::Span span,
                                function_ref<bool(Operation *)> matches) {
  auto findIn = [&](Accesses &accesses) -> Operation * {
    ArrayRef<Operation *> ops = withCallers(accesses);
    const auto *it = llvm::partition_point(
        ops, [&](Operation *op) { return timeline.getTime(op) < span.begin; });
    for (; it != ops.end() && timeline.getTime(*it) < span.end; ++it)
      if (matches(*it))
        return *it;
    return nullptr;
  };
  Operation *first = findIn(known[global][kind]);
  if (first)
    span.end = timeline.getTime(first);
  if (kind == Read || mayChange(global))
    if (Operation *call = findIn(unknown))
      return call;
  return first;
}

bool GlobalAccesses::mayChange(StringAttr global) {
  auto op = symbolTables.lookupSymbolIn<GlobalOp>(root, global);
  if (!op)
    return true;
  return op.getIsMutable() &&
         (!op.isPrivate() || !known[global][Write].ops.empty());
}
