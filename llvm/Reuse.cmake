# Puts a launcher before the compiler that takes stock's object where that is proved safe.

if(SERIES_STOCK AND (NOT CMAKE_CXX_COMPILER_ID STREQUAL SERIES_STOCK_COMPILER OR
                     CMAKE_CXX_FLAGS MATCHES "_GLIBCXX_(DEBUG|USE)|-stdlib=|-fsanitize"))
  message(WARNING "This compiler or its flags do not fit stock's objects: "
    "building MLIR from source")
  set(SERIES_STOCK "")
endif()

set(plan_options "--llvm=${SERIES_LINE}")
set(mode from-source)
set(MLIR_TABLEGEN mlir-tblgen CACHE STRING "" FORCE)
if(SERIES_STOCK)
  set(mode reuse)
  list(APPEND plan_options "--archives=${SERIES_STOCK}/lib" "--ar=${CMAKE_AR}")
  if(SERIES_ASSUME_PROVED)
    list(APPEND plan_options --assume-proved)
  endif()
  set(MLIR_TABLEGEN "${SERIES_STOCK}/bin/mlir-tblgen" CACHE STRING "" FORCE)
  configure_file(llvm/include/llvm/ADT/Statistic.h reuse/include/llvm/ADT/Statistic.h COPYONLY)
  include_directories(BEFORE "${CMAKE_BINARY_DIR}/reuse/include")
endif()
message(STATUS "Series build mode: ${mode}")

# Ninja does not rerun a command when only its launcher's decision would change. The
# include directory above is on every command of one mode and none of the other, so a
# change of mode rebuilds every unit.
set(CMAKE_CXX_COMPILER_LAUNCHER
  env "PYTHONPATH=${CMAKE_SOURCE_DIR}/utils"
  "${Python3_EXECUTABLE}" -S -m mlir_series.building.reuse.launcher "${CMAKE_BINARY_DIR}")

add_custom_target(series-plan
  COMMAND ${SERIES_COMMAND} cmake-plan "${CMAKE_BINARY_DIR}" "${SERIES_TREE}" ${plan_options}
  BYPRODUCTS reuse/plan.json reuse/stamp
  COMMENT "Planning which objects to reuse"
  USES_TERMINAL VERBATIM)

# Lists the targets, in `directory` and below, whose TYPE matches `types`.
function(series_find_targets result directory types)
  set(found)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "${types}")
      list(APPEND found ${target})
    endif()
  endforeach()
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    series_find_targets(below "${child}" "${types}")
    list(APPEND found ${below})
  endforeach()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Makes everything that compiles, in `directory` and below, wait for the plan.
function(series_plan_first directory)
  series_find_targets(targets "${directory}" "EXECUTABLE|MODULE|OBJECT|SHARED|STATIC")
  foreach(target IN LISTS targets)
    add_dependencies(${target} series-plan)
  endforeach()
endfunction()
