# mlir/InitAll*.h define their functions inline, and each program that includes them takes a
# minute to compile. So the tools and unit tests share one copy, and see only declarations.

if(NOT SERIES_STOCK)
  return()
endif()

add_library(series-registration STATIC EXCLUDE_FROM_ALL llvm/Registration.cpp)
llvm_update_compile_flags(series-registration)
add_dependencies(series-registration mlir-headers)
target_include_directories(series-registration PRIVATE
  "${SERIES_TREE}/mlir/include" "${CMAKE_BINARY_DIR}/mlir/include")
foreach(kind DIALECT CONVERSION EXTENSION)
  get_property(libraries GLOBAL PROPERTY MLIR_${kind}_LIBS)
  target_link_libraries(series-registration PRIVATE ${libraries})
endforeach()

foreach(name Dialects Extensions Passes)
  configure_file(llvm/Registration.h registration/mlir/InitAll${name}.h COPYONLY)
endforeach()

foreach(target mlir-opt mlir-lsp-server mlir-query mlir-reduce mlir-rewrite
    MLIRExecutionEngineTests MLIRTargetLLVMTests)
  if(TARGET ${target})
    target_include_directories(${target} BEFORE PRIVATE "${CMAKE_BINARY_DIR}/registration")
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES series-registration)
  endif()
endforeach()
