# conda-forge's MLIR has no test libraries and no objects of its tools, so those are compiled.
# Their speed does not matter, and each instantiates the same templates as its neighbours: they
# are compiled in batches, with less optimisation. Files that the series changes stay apart.

if(NOT SERIES_STOCK OR EXISTS "${SERIES_STOCK}/lib/libMLIRTestDialect.a")
  return()
endif()

# Each of these defines a name that another file of its target does too.
set(clashing
)
list(TRANSFORM clashing PREPEND "${SERIES_TREE}/mlir/")

series_add_prefix(series-test-prefix)
target_compile_options(series-test-prefix PRIVATE -O1)

function(series_batch directory)
  cmake_parse_arguments(PARSE_ARGV 1 ARG PREFIX "" "")
  series_find_targets(targets "${SERIES_TREE}/mlir/${directory}" "EXECUTABLE|OBJECT|STATIC")
  foreach(target IN LISTS targets)
    target_compile_options(${target} PRIVATE -O1)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12
      UNITY_BUILD_CODE_AFTER_INCLUDE "#undef DEBUG_TYPE\n#undef PASS_NAME")
    set_source_files_properties(${clashing} ${SERIES_CHANGED} TARGET_DIRECTORY ${target}
      PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(ARG_PREFIX)
      target_precompile_headers(${target} REUSE_FROM series-test-prefix)
      set_source_files_properties(${SERIES_ADDED} TARGET_DIRECTORY ${target}
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

series_batch(test/lib PREFIX)
series_batch(unittests PREFIX)
