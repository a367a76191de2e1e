# Imports the prebuilt LLVM, and sets what MLIR's CMake files expect of an enclosing project.

include("${SERIES_TREE}/cmake/Modules/CMakePolicy.cmake" NO_POLICY_SCOPE)
set(CMAKE_CXX_STANDARD 17)

list(PREPEND CMAKE_PREFIX_PATH "${SERIES_LLVM_PREFIX}") # For the libraries that LLVM needs.
find_path(LLVM_DIR LLVMConfig.cmake PATHS "${SERIES_LLVM_PREFIX}"
  PATH_SUFFIXES lib/cmake/llvm lib64/cmake/llvm NO_DEFAULT_PATH REQUIRED)

# Debian's LLVM exports mlir-opt and other MLIR tools, whose names we need. Import a copy
# with those renamed; LLVMConfig.cmake then finds the targets defined and skips its own.
file(GLOB exports "${LLVM_DIR}/LLVMExports*.cmake")
foreach(original IN LISTS exports)
  file(READ "${original}" text)
  string(REGEX REPLACE "([ (_])(mlir-|tblgen-)" "\\1stock-\\2" text "${text}")
  string(REGEX REPLACE "get_filename_component\\(_IMPORT_PREFIX [^\n]*"
    "set(_IMPORT_PREFIX [==[${SERIES_LLVM_PREFIX}]==])" text "${text}")
  string(REGEX REPLACE "list\\(APPEND [A-Za-z_]+ stock-[^\n]*" "" text "${text}")
  get_filename_component(name "${original}" NAME)
  file(WRITE "${CMAKE_BINARY_DIR}/llvm-exports/${name}" "${text}")
endforeach()
include("${CMAKE_BINARY_DIR}/llvm-exports/LLVMExports.cmake")
find_package(LLVM CONFIG REQUIRED)
include(llvm/HideStock.cmake)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")
set(LLVM_RUNTIME_OUTPUT_INTDIR "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(LLVM_LIBRARY_OUTPUT_INTDIR "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
set(LLVM_SHLIB_OUTPUT_INTDIR "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
set(LLVM_THIRD_PARTY_DIR "${SERIES_TREE}/third-party" CACHE PATH "" FORCE)
set(LLVM_EXTERNAL_LIT "${SERIES_TREE}/llvm/utils/lit/lit.py" CACHE FILEPATH "")
set(LLVM_BUILD_TOOLS ON)

list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
if(LLVM_DEFINITIONS MATCHES "-DEXPERIMENTAL_KEY_INSTRUCTIONS")
  add_compile_definitions(EXPERIMENTAL_KEY_INSTRUCTIONS) # It changes the layout of a class.
endif()
include(HandleLLVMOptions)
include(AddLLVM)
include(TableGen)
include_directories(${LLVM_INCLUDE_DIRS})

# check-mlir builds the JIT runner only if the native backend is a CMake target, and runs
# the NVPTX tests only if this variable is set. An installed LLVM provides neither.
if(LLVM_NATIVE_ARCH IN_LIST LLVM_TARGETS_TO_BUILD AND NOT TARGET ${LLVM_NATIVE_ARCH})
  add_custom_target(${LLVM_NATIVE_ARCH})
endif()
if("NVPTX" IN_LIST LLVM_TARGETS_TO_BUILD)
  set(LLVM_HAS_NVPTX_TARGET ON)
endif()
