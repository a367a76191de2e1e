// Stands for each of mlir/InitAll*.h. See Registration.cmake.

#ifndef SERIES_REGISTRATION_H
#define SERIES_REGISTRATION_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectRegistry.h"

namespace mlir {
void registerAllDialects(DialectRegistry &registry);
void registerAllDialects(MLIRContext &context);
void registerAllExtensions(DialectRegistry &registry);
void registerAllPasses();
} // namespace mlir

#endif // SERIES_REGISTRATION_H
