// Stands for each of mlir/InitAll*.h. See Registration.cmake.

#ifndef SERIES_REGISTRATION_H
#define SERIES_REGISTRATION_H

// Some tools get these through the real headers only.
#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/ManagedStatic.h"

namespace mlir {
void registerAllDialects(DialectRegistry &registry);
void registerAllDialects(MLIRContext &context);
void registerAllExtensions(DialectRegistry &registry);
void registerAllPasses();
} // namespace mlir

#endif // SERIES_REGISTRATION_H
