//===- ValueBoundsModelsTest.cpp - Every op has a model -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/IR/ValueBoundsOpInterfaceImpl.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Traits.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

using namespace mlir;

/// Returns the ops of `dialect` about whose results nothing can be known.
static std::vector<StringRef> getOpsWithoutModel(Dialect *dialect) {
  std::vector<StringRef> names;
  for (RegisteredOperationName op :
       dialect->getContext()->getRegisteredOperations()) {
    if (&op.getDialect() == dialect && !op.hasTrait<OpTrait::ZeroResults>() &&
        !op.hasInterface<ValueBoundsOpInterface>() &&
        !op.hasInterface<DestinationStyleOpInterface>() &&
        !op.hasTrait<OpTrait::Elementwise>() &&
        !op.hasTrait<OpTrait::ResultsBroadcastableShape>() &&
        !op.hasTrait<OpTrait::SameOperandsAndResultShape>())
      names.push_back(op.stripDialect());
  }
  return names;
}

TEST(ValueBoundsModels, CoverTensor) {
  DialectRegistry registry;
  tensor::registerValueBoundsOpInterfaceExternalModels(registry);
  MLIRContext context(registry);
  // Its result has a static shape.
  EXPECT_THAT(
      getOpsWithoutModel(context.getOrLoadDialect<tensor::TensorDialect>()),
      testing::ElementsAre("from_elements"));
}

TEST(ValueBoundsModels, CoverTosa) {
  MLIRContext context;
  EXPECT_THAT(getOpsWithoutModel(context.getOrLoadDialect<tosa::TosaDialect>()),
              testing::UnorderedElementsAre(
                  // Its result has a static shape.
                  "const",
                  // Its result is not a shaped value.
                  "const_shape",
                  // TOSA does not say what it computes.
                  "custom",
                  // The size depends on the last write, which is no operand.
                  "variable_read"));
}
