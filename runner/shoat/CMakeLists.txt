add_executable(shoat
  bisect.cpp check.cpp ctest.cpp devices.cpp examples.cpp finish.cpp help.cpp main.cpp merge.cpp
  publish.cpp repro.cpp resume.cpp run.cpp run_arguments.cpp session.cpp start_note.cpp summary.cpp)
target_link_libraries(shoat CLI11::CLI11 frontend report_site schedule)
add_dependencies(shoat cl-program-tester)

# Relative, so that an installation can be moved.
file(RELATIVE_PATH suite ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/shoat/tests)
target_compile_definitions(shoat PRIVATE SHOAT_SUITE_FROM_BIN="${suite}")

# The same path leads to the suite in the build tree.
cmake_path(ABSOLUTE_PATH suite BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE)
cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${suite} is_in_build_tree)
if(is_in_build_tree AND NOT IS_DIRECTORY ${suite})
  cmake_path(GET suite PARENT_PATH data)
  file(MAKE_DIRECTORY ${data})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/tests ${suite} SYMBOLIC)
endif()
