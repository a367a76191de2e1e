# What `cmake --install` and CPack take away: the tools, their run-time libraries, the examples.

install(TARGETS mlir-opt RUNTIME)
install(FILES "${CMAKE_BINARY_DIR}/bin/mlir-opt.patches" TYPE BIN)

# These run the code that mlir-opt generates, and are installed if they were built.
set(SERIES_TOOLS mlir-opt)
foreach(target mlir-translate ${SERIES_RUNNER} mlir_c_runner_utils mlir_runner_utils
    mlir_float16_utils)
  if(TARGET ${target})
    install(TARGETS ${target} OPTIONAL)
    list(APPEND SERIES_TOOLS ${target})
  endif()
endforeach()

if(SERIES_SDK)
  include(llvm/Sdk.cmake)
endif()

install(DIRECTORY examples patches DESTINATION share/mlir-series PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE.TXT DESTINATION share/mlir-series)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VERSION "${LLVM_PACKAGE_VERSION}")
set(CPACK_STRIP_FILES ON)
include(CPack)
