# Stock MLIR may be installed in LLVM's prefix, where its headers and tools would stand in for
# ours. So the build sees that prefix through two directories of links, which leave MLIR out.

function(series_link_into directory)
  file(MAKE_DIRECTORY "${directory}")
  foreach(original IN LISTS ARGN)
    get_filename_component(name "${original}" NAME)
    file(CREATE_LINK "${original}" "${directory}/${name}" SYMBOLIC)
  endforeach()
endfunction()

set(LLVM_INCLUDE_DIRS "${CMAKE_BINARY_DIR}/llvm/include")
series_link_into("${LLVM_INCLUDE_DIRS}" "${LLVM_INCLUDE_DIR}/llvm" "${LLVM_INCLUDE_DIR}/llvm-c")

# lit puts this directory first on PATH. conda-forge keeps FileCheck and its like in libexec.
file(GLOB tools "${LLVM_TOOLS_BINARY_DIR}/*" "${SERIES_LLVM_PREFIX}/libexec/llvm/*")
list(FILTER tools EXCLUDE REGEX "/(mlir-|tblgen-)[^/]*$")
set(LLVM_TOOLS_BINARY_DIR "${CMAKE_BINARY_DIR}/llvm/bin")
series_link_into("${LLVM_TOOLS_BINARY_DIR}" ${tools})
