//===- WholeBufferAnalysis.cpp - Which buffer is this ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Bufferization/Transforms/WholeBufferAnalysis.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::bufferization;

/// Calls that are nested more deeply are not looked through.
static constexpr unsigned kMaxCallDepth = 64;

/// Appends the operands that branches pass to `argument`.
static LogicalResult getBranchOperands(BlockArgument argument,
                                       SmallVectorImpl<Value> &values) {
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
    if (!branch)
      return failure();
    values.push_back(branch.getSuccessorOperands(
        edge.getOperandNumber())[argument.getArgNumber()]);
    if (!values.back())
      return failure();
  }
  return success();
}

/// Appends the operands that `op` and its terminators pass to `value`, which is
/// an argument of a region or a result.
static LogicalResult getRegionOperands(RegionBranchOpInterface op, Value value,
                                       SmallVectorImpl<Value> &values) {
  Region *target = isa<OpResult>(value) ? nullptr : value.getParentRegion();
  auto addEdges = [&](RegionBranchPoint from, auto getOperands) {
    SmallVector<RegionSuccessor> successors;
    op.getSuccessorRegions(from, successors);
    for (RegionSuccessor &successor : successors) {
      if (successor.getSuccessor() != target)
        continue;
      ValueRange inputs = successor.getSuccessorInputs();
      OperandRange operands = getOperands(successor);
      auto it = llvm::find(inputs, value);
      if (it == inputs.end() || operands.size() != inputs.size())
        return false;
      values.push_back(operands[it - inputs.begin()]);
    }
    return true;
  };
  if (!addEdges(RegionBranchPoint::parent(), [&](RegionSuccessor to) {
        return op.getEntrySuccessorOperands(to);
      }))
    return failure();
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      if (block.getNumSuccessors() != 0)
        continue;
      auto exit = dyn_cast_if_present<RegionBranchTerminatorOpInterface>(
          block.empty() ? nullptr : &block.back());
      if (!exit || !addEdges(&region, [&](RegionSuccessor to) {
            return exit.getSuccessorOperands(to);
          }))
        return failure();
    }
  }
  return success();
}

LogicalResult
WholeBufferAnalysis::getPredecessors(Value memref,
                                     SmallVectorImpl<Value> &values) {
  auto argument = dyn_cast<BlockArgument>(memref);
  if (argument && !argument.getOwner()->isEntryBlock())
    return getBranchOperands(argument, values);
  Operation *op = getOwnerOfValue(memref);
  if (auto branch = dyn_cast<RegionBranchOpInterface>(op))
    return getRegionOperands(branch, memref, values);
  if (argument)
    return failure();

  if (isa<memref::CastOp, memref::CollapseShapeOp, memref::ExpandShapeOp>(op)) {
    values.push_back(op->getOperand(0));
  } else if (auto select = dyn_cast<arith::SelectOp>(op)) {
    values.append({select.getTrueValue(), select.getFalseValue()});
  } else if (auto toBuffer = dyn_cast<ToBufferOp>(op)) {
    // Between different types, the pair may fold to a copy.
    auto toTensor = toBuffer.getTensor().getDefiningOp<ToTensorOp>();
    if (!toTensor || toTensor.getBuffer().getType() != memref.getType())
      return failure();
    values.push_back(toTensor.getBuffer());
  } else if (auto call = dyn_cast<CallOpInterface>(op)) {
    auto callee = dyn_cast_if_present<FunctionOpInterface>(
        call.resolveCallableInTable(&symbolTables));
    if (!callee || callee.getNumResults() != op->getNumResults())
      return failure();
    if (std::optional<unsigned> index = getReturnedArgument(
            callee, cast<OpResult>(memref).getResultNumber()))
      values.push_back(call.getArgOperands()[*index]);
  }
  return success();
}

Value WholeBufferAnalysis::getSource(Value memref, bool *crossesCall) {
  Value source;
  llvm::SetVector<Value> visited;
  visited.insert(memref);
  for (size_t i = 0; i < visited.size(); ++i) {
    SmallVector<Value> values;
    if (succeeded(getPredecessors(visited[i], values)) && !values.empty()) {
      if (crossesCall && visited[i].getDefiningOp<CallOpInterface>())
        *crossesCall = true;
      visited.insert_range(values);
      continue;
    }
    if (source)
      return memref;
    source = visited[i];
  }
  return source ? source : memref;
}

std::optional<unsigned>
WholeBufferAnalysis::getReturnedArgument(FunctionOpInterface function,
                                         unsigned index) {
  if (callDepth == kMaxCallDepth)
    return std::nullopt;
  // A recursive call finds this entry, which says "unknown".
  auto [it, isNew] = returnedArguments.try_emplace({function, index});
  if (!isNew)
    return it->second;

  llvm::SaveAndRestore deeper(callDepth, callDepth + 1);
  std::optional<unsigned> result;
  for (Block &block : function.getFunctionBody()) {
    if (block.getNumSuccessors() != 0)
      continue;
    if (block.empty() || !block.back().hasTrait<OpTrait::ReturnLike>() ||
        block.back().getNumOperands() != function.getNumResults())
      return std::nullopt;
    Value returned = block.back().getOperand(index);
    if (!isa<BaseMemRefType>(returned.getType()))
      return std::nullopt;
    auto argument = dyn_cast<BlockArgument>(getSource(returned));
    if (!argument || argument.getOwner() != &function.front() ||
        (result && *result != argument.getArgNumber()))
      return std::nullopt;
    result = argument.getArgNumber();
  }
  return returnedArguments[{function, index}] = result;
}
