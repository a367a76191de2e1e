# A project of your own, built against an installed copy of the series. See docs/sdk.md.
cmake_minimum_required(VERSION 3.20)
project(ring LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH "${MLIR_CMAKE_DIR}" "${LLVM_CMAKE_DIR}")
include(TableGen)
include(AddLLVM)
include(AddMLIR)

# MLIR's come first, as LLVM's prefix may hold the headers of stock MLIR.
include_directories(SYSTEM ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
add_definitions(${definitions})

add_mlir_dialect(RingOps ring)

add_executable(ring-opt FoldComparisons.cpp RingOps.cpp ring-opt.cpp)
add_dependencies(ring-opt MLIRRingOpsIncGen)
target_include_directories(ring-opt SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(ring-opt PRIVATE
  MLIRArithDialect
  MLIRArithValueBoundsOpInterfaceImpl
  MLIRFuncDialect
  MLIROptLib
  MLIRValueBoundsOpInterface
)
