//===- LoopNestTest.cpp - Tests of the loop nest builders -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/Verifier.h"
#include "gtest/gtest.h"

using namespace mlir;

namespace {
using BodyFn = function_ref<scf::ValueVector(OpBuilder &, Location, ValueRange,
                                             ValueRange)>;

/// Builds into a function of an index, an i8 and two floats.
class LoopNestTest : public ::testing::Test {
protected:
  LoopNestTest() : b(UnknownLoc::get(&context), &context) {
    context.loadDialect<affine::AffineDialect, func::FuncDialect,
                        scf::SCFDialect>();
    function =
        func::FuncOp::create(b, "f",
                             b.getFunctionType({b.getIndexType(), b.getI8Type(),
                                                b.getF32Type(), b.getF64Type()},
                                               {}));
    block = function->addEntryBlock();
    b.setInsertionPointToStart(block);
    b.setInsertionPoint(func::ReturnOp::create(b));
  }

  MLIRContext context;
  ImplicitLocOpBuilder b;
  OwningOpRef<func::FuncOp> function;
  Block *block = nullptr;
};

enum class Kind { SCF, NonEmptySCF, AffineConstants, AffineValues };

/// The builder, the depth, the number of iteration arguments, and whether there
/// is a body builder.
using Params = std::tuple<Kind, unsigned, unsigned, bool>;

class LoopNestContractTest : public LoopNestTest,
                             public ::testing::WithParamInterface<Params> {
protected:
  struct Nest {
    SmallVector<LoopLikeOpInterface> loops;
    SmallVector<Value> results;
  };

  template <typename T>
  static Nest toNest(const T &nest) {
    return {llvm::to_vector_of<LoopLikeOpInterface>(nest.loops), nest.results};
  }

  FailureOr<Nest> build(Kind kind, unsigned depth, ValueRange inits,
                        BodyFn body) {
    SmallVector<Value> values(depth, block->getArgument(0));
    SmallVector<int64_t> ones(depth, 1), fives(depth, 5);
    Location loc = b.getLoc();
    if (kind == Kind::SCF)
      return toNest(
          scf::buildLoopNest(b, loc, values, values, values, inits, body));
    if (kind == Kind::AffineConstants)
      return toNest(
          affine::buildAffineLoopNest(b, loc, ones, fives, ones, inits, body));
    if (kind == Kind::AffineValues)
      return toNest(affine::buildAffineLoopNest(b, loc, values, values, ones,
                                                inits, body));
    SmallVector<OpFoldResult> steps(depth, b.getIndexAttr(1));
    FailureOr<scf::LoopNest> nest = scf::buildNonEmptyLoopNest(
        b, loc, steps, getAsOpFoldResult(values), steps, inits, body);
    if (failed(nest))
      return failure();
    return toNest(*nest);
  }
};
} // namespace

TEST_P(LoopNestContractTest, Holds) {
  auto [kind, depth, numInits, hasBody] = GetParam();
  SmallVector<Value> inits(block->getArguments().take_back(numInits));

  unsigned calls = 0;
  Block *bodyBlock = nullptr;
  SmallVector<Value> seenIvs, seenArgs, computed;
  auto body = [&](OpBuilder &builder, Location loc, ValueRange ivs,
                  ValueRange args) {
    ++calls;
    bodyBlock = builder.getInsertionBlock();
    seenIvs = ivs;
    seenArgs = args;
    for (Value arg : args)
      computed.push_back(arith::NegFOp::create(builder, loc, arg));
    // The nest must not depend on where the body leaves the builder.
    builder.clearInsertionPoint();
    return computed;
  };
  FailureOr<Nest> nest =
      build(kind, depth, inits, hasBody ? BodyFn(body) : BodyFn());

  ASSERT_EQ(b.getInsertionBlock(), block);
  EXPECT_EQ(b.getInsertionPoint(), block->getTerminator()->getIterator());
  EXPECT_TRUE(succeeded(verify(*function)));
  if (kind == Kind::NonEmptySCF && depth == 0) {
    EXPECT_TRUE(failed(nest));
    EXPECT_EQ(calls, 0u);
    EXPECT_TRUE(llvm::hasSingleElement(*block));
    return;
  }
  ASSERT_TRUE(succeeded(nest));
  ASSERT_EQ(nest->loops.size(), depth);
  EXPECT_EQ(calls, hasBody ? 1u : 0u);

  // Follow the values from the outside in.
  Block *inner = block;
  SmallVector<Value> ivs, args = inits, results = nest->results;
  for (LoopLikeOpInterface loop : nest->loops) {
    EXPECT_EQ(loop->getBlock(), inner);
    EXPECT_TRUE(llvm::equal(loop.getInits(), args));
    EXPECT_TRUE(llvm::equal(loop->getResults(), results));
    inner = &loop->getRegion(0).front();
    ivs.push_back(inner->getArgument(0));
    args = ValueRange(inner->getArguments().drop_front());
    results = inner->getTerminator()->getOperands();
  }
  EXPECT_EQ(results, hasBody ? computed : args);
  if (hasBody) {
    EXPECT_EQ(bodyBlock, inner);
    EXPECT_EQ(seenIvs, ivs);
    EXPECT_EQ(seenArgs, args);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Builders, LoopNestContractTest,
    ::testing::Combine(::testing::Values(Kind::SCF, Kind::NonEmptySCF,
                                         Kind::AffineConstants,
                                         Kind::AffineValues),
                       ::testing::Values(0u, 1u, 3u), ::testing::Values(0u, 2u),
                       ::testing::Bool()));

TEST_F(LoopNestTest, BadBoundsCreateNothing) {
  OpFoldResult one = b.getIndexAttr(1);
  OpFoldResult index = block->getArgument(0), byte = block->getArgument(1);
  auto fails = [&](ArrayRef<OpFoldResult> lbs, ArrayRef<OpFoldResult> ubs,
                   ArrayRef<OpFoldResult> steps) {
    return failed(scf::buildNonEmptyLoopNest(b, b.getLoc(), lbs, ubs, steps)) &&
           llvm::hasSingleElement(*block);
  };
  EXPECT_TRUE(fails({one, one}, {one}, {one, one}));
  EXPECT_TRUE(fails({one}, {one}, {}));
  EXPECT_TRUE(fails({one, index}, {one, byte}, {one, one}));
  EXPECT_TRUE(fails({one}, {block->getArgument(2)}, {one}));
  EXPECT_TRUE(fails({one}, {b.getF32FloatAttr(1)}, {one}));
  EXPECT_TRUE(fails({one}, {OpFoldResult()}, {one}));
  EXPECT_TRUE(fails({byte}, {b.getIndexAttr(128)}, {one}));
  EXPECT_TRUE(fails({one}, {index}, {b.getIndexAttr(0)}));
}

TEST_F(LoopNestTest, ConstantsTakeTheTypeOfTheirLoop) {
  OpFoldResult low = b.getIndexAttr(-3), step = b.getI64IntegerAttr(2);
  FailureOr<scf::LoopNest> nest = scf::buildNonEmptyLoopNest(
      b, b.getLoc(), {low, low}, {block->getArgument(1), b.getIndexAttr(9)},
      {step, step});
  ASSERT_TRUE(succeeded(nest));
  EXPECT_TRUE(succeeded(verify(*function)));
  EXPECT_EQ(nest->loops[0].getInductionVar().getType(), b.getI8Type());
  EXPECT_EQ(nest->loops[1].getInductionVar().getType(), b.getIndexType());
  EXPECT_EQ(getConstantIntValue(nest->loops[0].getLowerBound()), -3);
  EXPECT_EQ(getConstantIntValue(nest->loops[1].getUpperBound()), 9);
  EXPECT_EQ(getConstantIntValue(nest->loops[1].getStep()), 2);
}
