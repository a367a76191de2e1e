# Upstream's own rules install the headers, the libraries and the CMake files. This adds what
# makes them usable away from the checkout, and the target that builds it all.

# Upstream's library of mlir-opt's main() would need the test libraries. Without them, it also
# gives a tool that a user can have without compiling those.
series_find_targets(tests "${SERIES_TREE}/mlir/test/lib" "STATIC")
foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
  get_property(libraries TARGET MLIRMlirOptMain PROPERTY ${property})
  list(REMOVE_ITEM libraries ${tests})
  set_property(TARGET MLIRMlirOptMain PROPERTY ${property} ${libraries})
endforeach()
target_compile_options(MLIRMlirOptMain PRIVATE -UMLIR_INCLUDE_TESTS)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(mlir-opt-lean EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/empty.cpp")
target_link_libraries(mlir-opt-lean PRIVATE MLIRMlirOptMain)
set_target_properties(mlir-opt-lean PROPERTIES ENABLE_EXPORTS ON) # For plug-ins.

# The tools find LLVM's library and the C++ library that it needs in a directory of their own.
if(LLVM_LINK_LLVM_DYLIB)
  install(IMPORTED_RUNTIME_ARTIFACTS LLVM RUNTIME_DEPENDENCY_SET llvm DESTINATION lib/mlir-series)
  string(REGEX REPLACE "[][+.*?()^$|\\]" "\\\\\\0" prefix "${SERIES_LLVM_PREFIX}")
  install(RUNTIME_DEPENDENCY_SET llvm DESTINATION lib/mlir-series
    POST_INCLUDE_REGEXES "^${prefix}/" POST_EXCLUDE_REGEXES ".")
endif()

configure_file(llvm/MLIRSeries.cmake.in MLIRSeries.cmake @ONLY)
install(FILES "${CMAKE_BINARY_DIR}/MLIRSeries.cmake" DESTINATION "${MLIR_INSTALL_PACKAGE_DIR}")

# Upstream's MLIRConfig.cmake looks for LLVM in its own prefix, and then as CMake does.
set(config "${CMAKE_BINARY_DIR}/mlir/cmake/modules/CMakeFiles/MLIRConfig.cmake")
file(READ "${config}" text)
string(REPLACE "HINTS " "HINTS [==[${LLVM_CMAKE_DIR}]==] " text "${text}")
file(WRITE "${config}" "${text}include(\"\${MLIR_CMAKE_DIR}/MLIRSeries.cmake\")\n")

get_property(exported GLOBAL PROPERTY MLIR_EXPORTS)
add_custom_target(series-sdk ALL)
add_dependencies(series-sdk mlir-headers ${exported} ${SERIES_TOOLS})
add_dependencies(check-series-build-only series-sdk)
