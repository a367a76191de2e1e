//===- Rows.h - Helpers for ops that move rows ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_TOSATOSCF_ROWS_H
#define MLIR_LIB_CONVERSION_TOSATOSCF_ROWS_H

#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace mlir::tosa::rows {

/// Returns the static size that any of the given (tensor, dimension) pairs
/// has, or `kDynamic`. The verifier ensures that static sizes agree.
int64_t getCommonSize(ArrayRef<std::pair<Value, unsigned>> dims);

/// Casts `tensor` to `type`, unless it has that type.
Value castToType(ImplicitLocOpBuilder &b, Value tensor, Type type);

/// Casts `tensor` to `shape`, keeping its element type and encoding.
Value castToShape(ImplicitLocOpBuilder &b, Value tensor,
                  ArrayRef<int64_t> shape);

/// Asserts that `index`, an i32 or i64, is in [0, `limit`), where `limit` is an
/// i64. Comparing as `index` would miss what a 32-bit target truncates. The
/// message starts with `opName`.
void assertInBounds(ImplicitLocOpBuilder &b, StringRef opName, Value index,
                    Value limit);

} // namespace mlir::tosa::rows

#endif // MLIR_LIB_CONVERSION_TOSATOSCF_ROWS_H
