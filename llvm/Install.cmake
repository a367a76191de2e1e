# What `cmake --install` and CPack take away: the tools, their run-time libraries, the examples.

install(TARGETS mlir-opt RUNTIME)
install(FILES "${CMAKE_BINARY_DIR}/bin/mlir-opt.patches" TYPE BIN)

# These run the code that mlir-opt generates, and are installed if they were built.
foreach(target mlir-translate mlir-cpu-runner mlir_c_runner_utils mlir_runner_utils
    mlir_float16_utils)
  if(TARGET ${target})
    install(TARGETS ${target} OPTIONAL)
  endif()
endforeach()

install(DIRECTORY examples patches DESTINATION share/mlir-series PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE.TXT DESTINATION share/mlir-series)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VERSION "${LLVM_PACKAGE_VERSION}")
set(CPACK_STRIP_FILES ON)
include(CPack)
