# Runs before project(): installs packages, updates the work tree, chooses the compiler.

if(NOT CMAKE_GENERATOR STREQUAL "Ninja")
  message(FATAL_ERROR "The series builds with Ninja only: configure with -G Ninja")
endif()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
set(SERIES_COMMAND "${Python3_EXECUTABLE}" "${CMAKE_SOURCE_DIR}/utils/series")

set(settings "${CMAKE_BINARY_DIR}/series-settings.cmake")
set(mode)
if(SERIES_FROM_SOURCE)
  set(mode --from-source)
endif()
execute_process(COMMAND ${SERIES_COMMAND} cmake-settings "${settings}" ${mode}
  RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "The set-up failed, for the reason above")
endif()
include("${settings}")
set(SERIES_TREE "${SERIES_DEFAULT_TREE}" CACHE PATH "The llvm-project tree to build")

# Ninja looks at the sources only after it has brought build.ninja up to date. That is
# the one moment when a plain `ninja` can carry these files into the work tree.
file(GLOB_RECURSE synced CONFIGURE_DEPENDS
  "${CMAKE_SOURCE_DIR}/mlir/*" "${CMAKE_SOURCE_DIR}/patches/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${synced})

# MLIR derives some type IDs from the compiler's spelling of type names, so objects that
# are linked with Debian's must come from Clang as those do.
if(EXISTS "${SERIES_LLVM}/bin/clang++")
  set(CMAKE_C_COMPILER "${SERIES_LLVM}/bin/clang" CACHE FILEPATH "")
  set(CMAKE_CXX_COMPILER "${SERIES_LLVM}/bin/clang++" CACHE FILEPATH "")
  if(EXISTS "${SERIES_LLVM}/bin/ld.lld")
    set(LLVM_USE_LINKER lld CACHE STRING "")
  endif()
endif()

# Optimised, and without NDEBUG. Beside Debian's objects, the launcher adds it to upstream's files.
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(CMAKE_C_FLAGS_RELEASE -O2 CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE -O2 CACHE STRING "")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
