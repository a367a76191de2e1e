//===- Rows.cpp - Helpers for ops that move rows --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rows.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::tosa;

int64_t rows::getCommonSize(ArrayRef<std::pair<Value, unsigned>> dims) {
  for (auto [tensor, dim] : dims) {
    auto type = dyn_cast<RankedTensorType>(tensor.getType());
    if (type && !type.isDynamicDim(dim))
      return type.getDimSize(dim);
  }
  return ShapedType::kDynamic;
}

Value rows::castToType(ImplicitLocOpBuilder &b, Value tensor, Type type) {
  if (tensor.getType() == type)
    return tensor;
  return tensor::CastOp::create(b, type, tensor);
}

Value rows::castToShape(ImplicitLocOpBuilder &b, Value tensor,
                        ArrayRef<int64_t> shape) {
  return castToType(b, tensor, cast<TensorType>(tensor.getType()).clone(shape));
}

void rows::assertInBounds(ImplicitLocOpBuilder &b, StringRef opName,
                          Value index, Value limit) {
  if (index.getType() != limit.getType())
    index = arith::ExtSIOp::create(b, limit.getType(), index);
  // A negative index is a huge unsigned one.
  Value inBounds =
      arith::CmpIOp::create(b, arith::CmpIPredicate::ult, index, limit);

  std::string message = (opName + ": index is outside [0, K)").str();
  if (auto file = b.getLoc()->findInstanceOf<FileLineColLoc>()) {
    llvm::raw_string_ostream(message)
        << " at " << file.getFilename().getValue() << ":" << file.getLine()
        << ":" << file.getColumn();
  }
  cf::AssertOp::create(b, inBounds, message);
}
