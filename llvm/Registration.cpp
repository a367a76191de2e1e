// The one copy of the functions of mlir/InitAll*.h. See Registration.cmake.

#include "mlir/IR/DialectRegistry.h"

// The attribute makes the compiler emit an inline function that nothing calls.
namespace mlir {
[[gnu::used]] inline void registerAllDialects(DialectRegistry &registry);
[[gnu::used]] inline void registerAllDialects(MLIRContext &context);
[[gnu::used]] inline void registerAllExtensions(DialectRegistry &registry);
[[gnu::used]] inline void registerAllPasses();
} // namespace mlir

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
