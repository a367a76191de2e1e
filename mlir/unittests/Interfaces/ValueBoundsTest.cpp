//===- ValueBoundsTest.cpp - Value bounds unit tests ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/IR/ValueBoundsOpInterfaceImpl.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/IR/ValueBoundsOpInterfaceImpl.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"
#include "mlir/Parser/Parser.h"

#include <gtest/gtest.h>
#include <set>

using namespace mlir;
using presburger::BoundType;
using Set = ValueBoundsConstraintSet;

namespace {
/// A model that compares and names values inside its op's regions.
struct ComparingModel
    : ValueBoundsOpInterface::ExternalModel<ComparingModel,
                                            affine::AffineIfOp> {
  void populateBoundsForIndexValue(Operation *op, Value value,
                                   Set &cstr) const {
    Value first = op->getRegion(0).front().getTerminator()->getOperand(0);
    Value second = op->getRegion(1).front().getTerminator()->getOperand(0);
    if (cstr.populateAndCompare(first, Set::LE, second)) {
      cstr.bound(value) >= first;
      cstr.bound(value) <= second;
    }
  }
};

/// A model that names the induction variable of a loop that may not run.
struct LeakingModel
    : ValueBoundsOpInterface::ExternalModel<LeakingModel,
                                            UnrealizedConversionCastOp> {
  void populateBoundsForIndexValue(Operation *op, Value value,
                                   Set &cstr) const {
    cstr.bound(value) == cast<scf::ForOp>(op->getPrevNode()).getInductionVar();
  }
};

/// A derived class that works on the dense constraints.
struct DerivedSet : Set {
  explicit DerivedSet(MLIRContext *context)
      : Set(context,
            [](Value, std::optional<int64_t>, Set &) { return false; }) {}

  /// Returns an upper bound for `value`, given that `input <= limit`.
  std::optional<int64_t> getBound(Value value, Value input, int64_t limit) {
    int64_t pos = insert(value, std::nullopt, /*isSymbol=*/false);
    processWorklist();
    cstr.addBound(BoundType::UB, getPos(input), limit);
    projectOut([&](ValueDim other) { return other.first != value; });
    projectOutAnonymous(/*except=*/pos);
    EXPECT_EQ(cstr.getNumDimAndSymbolVars(), positionToValueDim.size());
    return cstr.getConstantBound64(BoundType::UB, pos);
  }
};

class ValueBoundsTest : public testing::Test {
protected:
  ValueBoundsTest() {
    DialectRegistry registry;
    registry
        .insert<affine::AffineDialect, func::FuncDialect, scf::SCFDialect>();
    affine::registerValueBoundsOpInterfaceExternalModels(registry);
    scf::registerValueBoundsOpInterfaceExternalModels(registry);
    context.appendDialectRegistry(registry);
    context.loadAllAvailableDialects();
    affine::AffineIfOp::attachInterface<ComparingModel>(context);
    UnrealizedConversionCastOp::attachInterface<LeakingModel>(context);
  }

  /// Parses a function of `%x` and `%y`, and returns the value that it returns.
  Value parse(StringRef body) {
    module = parseSourceString<ModuleOp>(
        ("func.func @f(%x: index, %y: index) -> index {" + body + "}").str(),
        &context);
    auto function = cast<func::FuncOp>(module->getBody()->front());
    x = function.getArgument(0);
    y = function.getArgument(1);
    return function.front().getTerminator()->getOperand(0);
  }

  OpFoldResult number(int64_t value) {
    return Builder(&context).getIndexAttr(value);
  }

  static std::optional<bool> toOptional(FailureOr<bool> answer) {
    return answer;
  }
  std::optional<bool> overlap(const HyperrectangularSlice &a,
                              const HyperrectangularSlice &b) {
    return toOptional(Set::areOverlappingSlices(&context, a, b));
  }
  std::optional<bool> equivalent(const HyperrectangularSlice &a,
                                 const HyperrectangularSlice &b) {
    return toOptional(Set::areEquivalentSlices(&context, a, b));
  }

  MLIRContext context;
  OwningOpRef<ModuleOp> module;
  OpFoldResult x, y;
};
} // namespace

TEST_F(ValueBoundsTest, StaticSlicesAgreeWithTheirElements) {
  SmallVector<std::pair<HyperrectangularSlice, std::set<int64_t>>, 0> slices;
  for (int64_t offset : {0, 1, 2, 5}) {
    for (int64_t size : {0, 1, 2, 4}) {
      for (int64_t stride : {-3, -1, 0, 1, 2, 3}) {
        std::set<int64_t> elements;
        for (int64_t i : llvm::seq(size))
          elements.insert(offset + i * stride);
        slices.push_back(
            {{number(offset), number(size), number(stride)}, elements});
      }
    }
  }
  for (const auto &[a, aElements] : slices) {
    for (const auto &[b, bElements] : slices) {
      const std::set<int64_t> &other = bElements;
      bool shared = llvm::any_of(
          aElements, [&](int64_t element) { return other.count(element); });
      // An overlap is always found; a near miss may be left undecided.
      EXPECT_EQ(overlap(a, b).value_or(false), shared);
      EXPECT_TRUE(equivalent(a, b) != true || aElements == bElements);
    }
  }
}

TEST_F(ValueBoundsTest, DynamicSlices) {
  OpFoldResult end = parse(R"(
    %0 = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%x, %y)
    return %0 : index)");
  OpFoldResult zero = number(0), one = number(1), two = number(2);
  EXPECT_EQ(overlap({x, y, one}, {end, y, one}), false);
  EXPECT_EQ(overlap({x, y, one}, {end, two, number(-1)}), std::nullopt);
  EXPECT_EQ(overlap({zero, y, two}, {one, y, two}), false);
  // %y may be zero or negative.
  EXPECT_EQ(overlap({x, y, one}, {x, y, one}), std::nullopt);
  EXPECT_EQ(overlap({x, two, y}, {end, one, one}), true);
  EXPECT_EQ(overlap({two, two, y}, {zero, two, one}), std::nullopt);

  EXPECT_EQ(equivalent({x, two, y}, {x, two, y}), true);
  EXPECT_EQ(equivalent({x, two, one}, {x, two, number(-1)}), false);
  EXPECT_EQ(equivalent({x, one, one}, {x, one, y}), true);
  EXPECT_EQ(equivalent({x, y, one}, {x, y, two}), std::nullopt);
}

TEST_F(ValueBoundsTest, ModelThatComparesInnerValues) {
  Value result = parse(R"(
    %0 = affine.if affine_set<(d0) : (d0 >= 0)>(%y) -> index {
      %1 = affine.apply affine_map<(d0) -> (d0 + 1)>(%x)
      affine.yield %1 : index
    } else {
      %1 = affine.max affine_map<(d0, d1) -> (d0 + 2, d1)>(%x, %y)
      affine.yield %1 : index
    }
    return %0 : index)");
  EXPECT_TRUE(Set::compare(result, Set::GT, x));
  EXPECT_FALSE(Set::compare(result, Set::GE, y));
}

TEST_F(ValueBoundsTest, InnerValuesDoNotConstrainOuterOnes) {
  Value result = parse(R"(
    %step = affine.apply affine_map<() -> (1)>()
    scf.for %iv = %x to %y step %step {}
    %0 = builtin.unrealized_conversion_cast to index
    %1 = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%x, %0)
    %2 = affine.apply affine_map<(d0, d1) -> (d0 - d1)>(%1, %0)
    return %2 : index)");
  EXPECT_TRUE(Set::compare(result, Set::EQ, x));
  EXPECT_FALSE(Set::compare(result, Set::LT, y));
}

TEST_F(ValueBoundsTest, DerivedClassSeesDenseConstraints) {
  Value result = parse(R"(
    %0 = affine.min affine_map<(d0, d1) -> (d0 floordiv 4, d1)>(%x, %y)
    %1 = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%0)
    return %1 : index)");
  DerivedSet set(&context);
  DerivedSet copy = set;
  EXPECT_EQ(set.getBound(result, cast<Value>(x), 40), 21);
  EXPECT_EQ(copy.getBound(result, cast<Value>(y), 3), 7);

  DerivedSet other(&context);
  EXPECT_FALSE(other.populateAndCompare(result, Set::LE, number(7)));
  other.bound(cast<Value>(y)) <= 3;
  EXPECT_TRUE(other.populateAndCompare(result, Set::LE, number(7)));
}
