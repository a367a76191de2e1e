# Runs before project(): installs packages, updates the work tree, chooses the compiler.

if(NOT CMAKE_GENERATOR STREQUAL "Ninja")
  message(FATAL_ERROR "The series builds with Ninja only: configure with -G Ninja")
endif()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
set(SERIES_COMMAND "${Python3_EXECUTABLE}" "${CMAKE_SOURCE_DIR}/utils/series")

set(options "--llvm=${SERIES_LLVM}" "--tree=${SERIES_OTHER_TREE}")
string(REPLACE ";" "," only "${SERIES_ONLY}")
list(APPEND options "--only=${only}")
if(SERIES_FROM_SOURCE)
  list(APPEND options --from-source)
endif()
execute_process(COMMAND ${SERIES_COMMAND} cmake-settings "${CMAKE_BINARY_DIR}" ${options}
  RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "The set-up failed, for the reason above")
endif()
include("${CMAKE_BINARY_DIR}/series-settings.cmake")

# The cache holds the compiler and the LLVM of the line that it was first configured for.
if(NOT DEFINED SERIES_CONFIGURED_LINE)
  set(SERIES_CONFIGURED_LINE "${SERIES_LINE}" CACHE INTERNAL "")
elseif(NOT SERIES_CONFIGURED_LINE STREQUAL SERIES_LINE)
  message(FATAL_ERROR "This is a build of the ${SERIES_CONFIGURED_LINE} line; "
    "choose another directory for ${SERIES_LINE}")
endif()

# Ninja looks at the sources only after it has brought build.ninja up to date. That is
# the one moment when a plain `ninja` can carry a change of the patches into the work tree.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SERIES_INPUTS})
if(SERIES_MIRROR)
  file(GLOB_RECURSE mirrored CONFIGURE_DEPENDS "${SERIES_MIRROR}/*")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${mirrored})
endif()

if(SERIES_CXX_COMPILER)
  set(CMAKE_C_COMPILER "${SERIES_C_COMPILER}" CACHE FILEPATH "")
  set(CMAKE_CXX_COMPILER "${SERIES_CXX_COMPILER}" CACHE FILEPATH "")
  if(EXISTS "${SERIES_LLVM_PREFIX}/bin/ld.lld")
    set(LLVM_USE_LINKER lld CACHE STRING "")
    if(SERIES_CXX_COMPILER MATCHES "/g\\+\\+$") # Unlike Clang, it would take the one on PATH.
      foreach(kind EXE MODULE SHARED)
        set(CMAKE_${kind}_LINKER_FLAGS_INIT "\"-B${SERIES_LLVM_PREFIX}/bin\"")
      endforeach()
    endif()
  endif()
endif()

# Optimised, and without NDEBUG. Beside stock's objects, the launcher adds it to upstream's files.
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(CMAKE_C_FLAGS_RELEASE -O2 CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE -O2 CACHE STRING "")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
