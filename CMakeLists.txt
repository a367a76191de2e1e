# Builds the patched MLIR with upstream's own CMake files. See docs/build.md.
cmake_minimum_required(VERSION 3.21)

option(SERIES_FROM_SOURCE "Compile all of MLIR; reuse none of Debian's objects" OFF)
option(SERIES_ASSUME_PROVED "Trust a stale reuse proof; the binary may be wrong" OFF)

include(llvm/Prepare.cmake)
project(mlir-series LANGUAGES C CXX)
include(llvm/ImportLLVM.cmake)
include(llvm/Reuse.cmake)

set(MLIR_INCLUDE_TESTS ON CACHE BOOL "")
set(MLIR_INCLUDE_INTEGRATION_TESTS ON CACHE BOOL "")
set(LLVM_INSTALL_TOOLCHAIN_ONLY ON) # Leaves the install rules to llvm/Install.cmake.
add_subdirectory("${LLVM_THIRD_PARTY_DIR}/unittest" third-party/unittest)
add_subdirectory("${SERIES_TREE}/mlir" mlir)

include(llvm/Precompile.cmake)
include(llvm/Tests.cmake)
include(llvm/Install.cmake)
series_plan_first("${CMAKE_SOURCE_DIR}")
