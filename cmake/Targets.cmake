# Each target is compiled as one unit: parsing the standard headers once a folder instead of
# once a file makes the build and clang-tidy several times faster.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_custom_target(unit-tests)

# shoat_library(SOURCES ... [USES ...] [LIBRARIES ...] [TESTS ...] [TESTS_USE ...])
#
# Declares the library of the current folder, and its unit tests. `framework/verify` becomes the
# target `verify`, and its headers are included as "verify/compare.h". A target sees only the
# headers of what it USES, so an include that points the wrong way does not compile.
function(shoat_library)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;LIBRARIES;TESTS;TESTS_USE" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/framework ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})

  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root}/${folder})
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.h)
  foreach(header ${headers})
    file(CONFIGURE OUTPUT ${include_root}/${folder}/${header}
         CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
  endforeach()

  add_library(${name} STATIC ${ARG_SOURCES})
  target_include_directories(${name} PUBLIC ${include_root})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_LIBRARIES})

  if(BUILD_TESTING AND ARG_TESTS)
    add_executable(${name}_test ${ARG_TESTS})
    target_link_libraries(${name}_test ${name} ${ARG_TESTS_USE} GTest::gmock_main rapidcheck)
    # Optimising the tests' own code would only lengthen the build.
    target_compile_options(${name}_test PRIVATE -O0)
    set_target_properties(${name}_test PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_dependencies(unit-tests ${name}_test)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=500")
  endif()
endfunction()
