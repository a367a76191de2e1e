//===- RingOps.cpp - The ring dialect and its value bounds ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ring.h"

using namespace mlir;
using namespace ring;

void RingDialect::initialize() { addOperations<SlotOp>(); }

void SlotOp::populateBoundsForIndexValue(Value value,
                                         ValueBoundsConstraintSet &cstr) {
  cstr.bound(value) >= 0;
  cstr.bound(value) < static_cast<int64_t>(getCapacity());
}

#include "RingOpsDialect.cpp.inc"

#define GET_OP_CLASSES
#include "RingOps.cpp.inc"
