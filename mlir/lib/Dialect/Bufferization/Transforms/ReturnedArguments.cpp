//===- ReturnedArguments.cpp - Results that callers own -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ReturnedArguments.h"

#include "mlir/Dialect/Bufferization/Transforms/WholeBufferAnalysis.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace mlir::bufferization;

static constexpr StringLiteral kAttrName = "bufferization.returned_argument";

std::optional<unsigned> bufferization::getMarkedArgument(Operation *function,
                                                         unsigned index) {
  auto func = dyn_cast_if_present<func::FuncOp>(function);
  if (!func || index >= func.getNumResults())
    return std::nullopt;
  auto attr = func.getResultAttrOfType<IntegerAttr>(index, kAttrName);
  if (!attr || attr.getValue().uge(func.getNumArguments()))
    return std::nullopt;
  unsigned argument = attr.getValue().getZExtValue();
  if (!isa<BaseMemRefType>(func.getArgumentTypes()[argument]) ||
      !isa<BaseMemRefType>(func.getResultTypes()[index]))
    return std::nullopt;
  return argument;
}

LogicalResult bufferization::verifyMarkedArguments(Operation *root) {
  SymbolTableCollection symbolTables;
  WholeBufferAnalysis buffers(symbolTables);
  auto isRight = [&](func::FuncOp function, unsigned index) {
    std::optional<unsigned> marked = getMarkedArgument(function, index);
    // Below a symbol table, another thread may be changing the callees.
    if (!marked || function.isExternal() || function == root)
      return marked.has_value();
    return buffers.getReturnedArgument(function, index).value_or(*marked) ==
           marked;
  };
  WalkResult result = root->walk([&](func::FuncOp function) {
    for (unsigned i : llvm::seq(function.getNumResults()))
      if (function.getResultAttr(i, kAttrName) && !isRight(function, i))
        return WalkResult(function.emitError()
                          << "'" << kAttrName << "' of result " << i
                          << " is not the number of the returned argument");
    return WalkResult::advance();
  });
  if (result.wasInterrupted())
    return failure();

  // An indirect call takes ownership of every result.
  result = root->walk([&](func::ConstantOp address) {
    Operation *function =
        symbolTables.lookupNearestSymbolFrom(address, address.getValueAttr());
    for (unsigned i :
         llvm::seq(cast<FunctionType>(address.getType()).getNumResults()))
      if (getMarkedArgument(function, i))
        return WalkResult(address.emitError()
                          << "takes the address of a function with '"
                          << kAttrName << "'");
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

void bufferization::markReturnedArguments(Operation *symbolTable,
                                          bool skipPrivate) {
  DenseSet<StringAttr> addressTaken;
  SmallVector<func::FuncOp> functions;
  symbolTable->walk([&](Operation *op) {
    if (auto function = dyn_cast<func::FuncOp>(op))
      functions.push_back(function);
    if (!isa<func::CallOp>(op))
      op->getAttrDictionary().walk([&](SymbolRefAttr name) {
        addressTaken.insert(name.getLeafReference());
      });
  });

  SymbolTableCollection symbolTables;
  WholeBufferAnalysis buffers(symbolTables);
  for (func::FuncOp function : functions)
    if (function.isExternal() || (skipPrivate && function.isPrivate()) ||
        addressTaken.contains(function.getNameAttr()))
      for (unsigned i : llvm::seq(function.getNumResults()))
        buffers.setReturnedArgument(function, i,
                                    getMarkedArgument(function, i));

  Builder builder(symbolTable->getContext());
  for (func::FuncOp function : functions)
    for (unsigned i : llvm::seq(function.getNumResults()))
      if (auto argument = buffers.getReturnedArgument(function, i))
        function.setResultAttr(i, kAttrName,
                               builder.getI32IntegerAttr(*argument));
}
