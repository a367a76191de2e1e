# Stock MLIR has no objects of its unit tests and tools, and conda-forge's has no test libraries.
# Their speed does not matter, and each file instantiates the same templates as its neighbours, so
# they are compiled in batches, with less optimisation. Files that the series changes stay apart.

if(NOT SERIES_STOCK)
  return()
endif()

# Each of these has a name that clashes with another file of its target.
set(clashing Invoke IRMapping PassManagerTest TestDenseForwardDataFlowAnalysis
  TestLivenessAnalysis TestOpsSyntax TestPassStateExtensionCommunication
  TestTransformStateExtension TypeAttrNamesTest ValueTest)
# And these with the precompiled headers.
set(without_prefix Protocol.cpp)

# Sets `result` to the kind of batch that `file` can join, if any. Names become ambiguous after
# `using namespace llvm`, and where the namespaces ::test and mlir::test meet.
function(series_batch_kind result file)
  set(text "TestOps.h") # For a generated file.
  cmake_path(IS_PREFIX SERIES_TREE "${file}" is_source)
  if(is_source)
    file(READ "${file}" text)
  endif()
  set(kind plain)
  if(text MATCHES "Test(Dialect|Ops|Types|Attributes).h")
    set(kind dialect)
  endif()
  get_filename_component(name "${file}" NAME_WE)
  if(name IN_LIST clashing OR file IN_LIST SERIES_CHANGED OR text MATCHES "using namespace llvm;"
     OR (kind STREQUAL dialect AND text MATCHES "mlir( {\nnamespace |::)test"))
    set(kind "")
  endif()
  set(${result} "${kind}" PARENT_SCOPE)
endfunction()

series_add_prefix(series-test-prefix)
target_compile_options(series-test-prefix PRIVATE -O1)

# Further arguments are options for the compiler.
function(series_batch directory)
  series_find_targets(targets "${SERIES_TREE}/mlir/${directory}" "EXECUTABLE|OBJECT|STATIC")
  foreach(target IN LISTS targets)
    target_compile_options(${target} PRIVATE
      -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> ${ARGN})
    target_precompile_headers(${target} REUSE_FROM series-test-prefix)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
      UNITY_BUILD_CODE_AFTER_INCLUDE "#undef DEBUG_TYPE\n#undef PASS_NAME")

    get_target_property(files ${target} SOURCES)
    get_target_property(source ${target} SOURCE_DIR)
    get_target_property(binary ${target} BINARY_DIR)
    list(FILTER files INCLUDE REGEX "\\.cpp$")
    set(count 0)
    foreach(name IN LISTS files)
      get_filename_component(file "${name}" ABSOLUTE BASE_DIR "${source}")
      if(NOT EXISTS "${file}")
        get_filename_component(file "${name}" ABSOLUTE BASE_DIR "${binary}")
      endif()
      series_batch_kind(kind "${file}")
      if(file IN_LIST SERIES_ADDED OR name IN_LIST without_prefix)
        set_source_files_properties("${file}" TARGET_DIRECTORY ${target}
          PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
      elseif(kind)
        math(EXPR batch "${count} / 16")
        set_source_files_properties("${file}" TARGET_DIRECTORY ${target}
          PROPERTIES UNITY_GROUP ${kind}${batch})
      endif()
      math(EXPR count "${count} + 1")
    endforeach()
  endforeach()
endfunction()

# A batch includes its files by their full paths, which in __FILE__ would tie it to this clone.
series_batch(unittests "-fmacro-prefix-map=${SERIES_TREE}/=")
if(NOT EXISTS "${SERIES_STOCK}/lib/libMLIRTestDialect.a")
  series_batch(test/lib)
endif()
