# Fits upstream's tests to a prebuilt LLVM and to this machine, and adds the series' own.

# Upstream links this test to LLVM's static components even when everything else uses
# libLLVM.so, which registers each command-line option twice.
if(LLVM_LINK_LLVM_DYLIB)
  get_target_property(libraries MLIRTargetLLVMTests LINK_LIBRARIES)
  list(FILTER libraries EXCLUDE REGEX "^LLVM.")
  set_target_properties(MLIRTargetLLVMTests PROPERTIES LINK_LIBRARIES "${libraries}")
endif()

# This library includes the test dialect's generated headers, and does not wait for them.
if(TARGET MLIRBufferizationTestPasses)
  get_target_property(generators MLIRTestDialect MANUALLY_ADDED_DEPENDENCIES)
  add_dependencies(MLIRBufferizationTestPasses ${generators})
endif()

# The runner's debug output calls a function that only an LLVM with assertions defines.
if(TARGET MLIRJitRunner AND NOT LLVM_ENABLE_ASSERTIONS)
  set_property(SOURCE "${SERIES_TREE}/mlir/lib/ExecutionEngine/JitRunner.cpp"
    TARGET_DIRECTORY MLIRJitRunner APPEND PROPERTY COMPILE_DEFINITIONS NDEBUG)
endif()

# One unit test assembles for sm_50 if it finds ptxas, and CUDA 13 has dropped that GPU.
# Such a ptxas is of no use to it, so it runs as on a machine without CUDA.
find_program(ptxas ptxas NO_CACHE)
if(ptxas)
  execute_process(COMMAND "${ptxas}" --gpu-name=sm_50 --version
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    message(STATUS "${ptxas} cannot assemble for sm_50: hiding it from the unit tests")
    file(APPEND "${CMAKE_BINARY_DIR}/mlir/test/Unit/lit.site.cfg.py"
      "config.environment['PATH'] = config.llvm_tools_dir\n")
  endif()
endif()

add_custom_target(check-series-build-only DEPENDS check-mlir-build-only)
add_lit_target(check-series "Running the examples and the tooling's tests"
  "${CMAKE_SOURCE_DIR}/examples" "${CMAKE_SOURCE_DIR}/utils/tests"
  PARAMS "build=${CMAKE_BINARY_DIR}" "llvm=${SERIES_LLVM_PREFIX}" "line=${SERIES_LINE}"
    "runner=${SERIES_RUNNER}" "subjects=${SERIES_SUBJECTS}"
  DEPENDS check-series-build-only)
