# A build from source spends half its time parsing the same headers, so it precompiles them.
# That could hide a missing #include; the default mode compiles each changed file without.

if(NOT SERIES_STOCK AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  file(CONFIGURE OUTPUT prefix.cpp CONTENT "")
  add_library(series-prefix OBJECT "${CMAKE_BINARY_DIR}/prefix.cpp")
  llvm_update_compile_flags(series-prefix)
  add_dependencies(series-prefix mlir-generic-headers MLIRArithOpsIncGen
    MLIRArithOpsInterfacesIncGen)
  target_include_directories(series-prefix PRIVATE
    "${SERIES_TREE}/mlir/include" "${CMAKE_BINARY_DIR}/mlir/include")
  # With a time stamp in it, ccache could reuse nothing that is built on it.
  target_compile_options(series-prefix PRIVATE -Xclang -fno-pch-timestamp)
  target_precompile_headers(series-prefix PRIVATE <mlir/Dialect/Arith/IR/Arith.h>
    <mlir/IR/BuiltinOps.h> <mlir/IR/Matchers.h> <mlir/IR/OpImplementation.h>
    <mlir/Pass/Pass.h> <mlir/Transforms/DialectConversion.h>)
  foreach(directory lib/Conversion lib/Dialect lib/Target lib/Transforms test/lib)
    series_find_targets(targets "${SERIES_TREE}/mlir/${directory}" "OBJECT|STATIC")
    foreach(target IN LISTS targets)
      target_precompile_headers(${target} REUSE_FROM series-prefix)
    endforeach()
  endforeach()
endif()
