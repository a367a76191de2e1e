# Builds the patched MLIR with upstream's own CMake files. See docs/build.md.
cmake_minimum_required(VERSION 3.21)

set(SERIES_LLVM "" CACHE STRING "The line: 19, which is the default, or 21")
set(SERIES_ONLY "" CACHE STRING "The subjects or patches to build, with commas between, if not all")
option(SERIES_FROM_SOURCE "Compile all of MLIR; reuse none of stock's objects" OFF)
option(SERIES_ASSUME_PROVED "Trust a stale reuse proof; the binary may be wrong" OFF)

include(llvm/Prepare.cmake)
project(mlir-series LANGUAGES C CXX)
include(llvm/ImportLLVM.cmake)
include(llvm/Reuse.cmake)

set(MLIR_INCLUDE_TESTS ON CACHE BOOL "")
set(MLIR_INCLUDE_INTEGRATION_TESTS ON CACHE BOOL "")
set(MLIR_LINK_MLIR_DYLIB OFF CACHE BOOL "")
# Of upstream's install rules, only those of an SDK apply. llvm/Install.cmake has the tools'.
if(SERIES_SDK)
  set(LLVM_BUILD_TOOLS OFF)
  set(LLVM_BUILD_UTILS ON)
  set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "")
  set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib" "$ORIGIN/../lib/mlir-series")
else()
  set(LLVM_INSTALL_TOOLCHAIN_ONLY ON)
endif()
add_subdirectory("${LLVM_THIRD_PARTY_DIR}/unittest" third-party/unittest)
add_subdirectory("${SERIES_TREE}/mlir" mlir)

include(llvm/Precompile.cmake)
include(llvm/Batch.cmake)
include(llvm/Registration.cmake)
include(llvm/Tests.cmake)
include(llvm/Install.cmake)
series_plan_first("${CMAKE_SOURCE_DIR}")
