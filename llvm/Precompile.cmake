# Compiling spends half its time parsing the same headers, so they are precompiled. That could
# hide a missing #include, so in the default mode each file that the series adds goes without.

function(series_add_prefix name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/${name}.cpp")
  llvm_update_compile_flags(${name})
  add_dependencies(${name} mlir-generic-headers MLIRArithOpsIncGen MLIRArithOpsInterfacesIncGen)
  target_include_directories(${name} PRIVATE
    "${SERIES_TREE}/mlir/include" "${CMAKE_BINARY_DIR}/mlir/include")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # With a time stamp in it, ccache could reuse nothing that is built on it.
    target_compile_options(${name} PRIVATE -Xclang -fno-pch-timestamp)
  endif()
  target_precompile_headers(${name} PRIVATE <mlir/Dialect/Arith/IR/Arith.h>
    <mlir/IR/BuiltinOps.h> <mlir/IR/Matchers.h> <mlir/IR/OpImplementation.h>
    <mlir/Pass/Pass.h> <mlir/Transforms/DialectConversion.h>)
endfunction()

set(libraries)
foreach(directory Conversion Dialect Target Transforms)
  series_find_targets(targets "${SERIES_TREE}/mlir/lib/${directory}" "OBJECT|STATIC")
  list(APPEND libraries ${targets})
endforeach()

if(NOT SERIES_STOCK AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  series_add_prefix(series-prefix)
  series_find_targets(tests "${SERIES_TREE}/mlir/test/lib" "OBJECT|STATIC")
  foreach(target IN LISTS libraries tests)
    target_precompile_headers(${target} REUSE_FROM series-prefix)
  endforeach()
elseif(SERIES_STOCK AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The commands of these targets are what the proof compares, so the header is not in them.
  # The launcher adds it to a unit that it has to compile.
  series_add_prefix(series-prefix)
  add_custom_target(series-prefix-first DEPENDS series-prefix)
  foreach(target IN LISTS libraries)
    add_dependencies(${target} series-prefix-first)
    target_compile_definitions(${target} PRIVATE SERIES_TAKES_PREFIX)
  endforeach()
endif()
