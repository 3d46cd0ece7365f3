# What `cmake --install` copies. No installed file names the prefix, so it can be moved.

set(data ${CMAKE_INSTALL_DATADIR}/shoat)

function(install_link name target destination)
  file(CREATE_LINK ${target} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()

# The commands, which find each other in their own folder.
set(nightly ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/shoat-nightly)
install(TARGETS cl-program-tester shoat EXPORT ShoatTargets)
install(PROGRAMS ${nightly} TYPE BIN)

# The shipped suite.
install(DIRECTORY ../tests/amber ../tests/baselines ../tests/cl ../tests/lit
        DESTINATION ${data}/tests)

# The examples. That of a night is as far from the suite as in the source, but read-only there.
install(DIRECTORY ../examples DESTINATION ${data})
set(example ${PROJECT_SOURCE_DIR}/runner/nightly/example.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example})
file(READ ${example} text)
string(REPLACE "../../results/nightly" "~/shoat-history" text "${text}")
string(REPLACE "runner/nightly/example.toml" [["$(shoat --suite-dir)/../examples/nightly/example.toml"
#
# In a copy, put the folder that `shoat --suite-dir` prints in place of ../../tests.]] text "${text}")
file(CONFIGURE OUTPUT example.toml CONTENT "@text@" @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/example.toml DESTINATION ${data}/examples/nightly)

# The documentation, with links that let its references to the suite and the examples work.
install(FILES ../CHANGELOG.md ../LICENSE ../README.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
file(RELATIVE_PATH data_from_docs ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_DATADIR}/shoat)
install_link(examples ${data_from_docs}/examples ${CMAKE_INSTALL_DOCDIR})
install_link(tests ${data_from_docs}/tests ${CMAKE_INSTALL_DOCDIR})

# The man pages.
find_program(HELP2MAN help2man REQUIRED)
set(pages ${CMAKE_CURRENT_BINARY_DIR}/man1)
add_custom_command(
  OUTPUT ${pages}/shoat.1
  COMMAND ${CMAKE_COMMAND} -DHELP2MAN=${HELP2MAN} -DVERSION=${PROJECT_VERSION} -DPAGES=${pages}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPages.cmake
  WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
  DEPENDS ManPages.cmake cl-program-tester shoat shoat-nightly ${nightly}
  COMMENT "Generating the man pages"
  VERBATIM)
install(DIRECTORY ${pages} TYPE MAN)
add_custom_target(installable ALL DEPENDS ${pages}/shoat.1)

# Bash loads a completion by the name of its command.
set(completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES completion.bash DESTINATION ${completions} RENAME shoat)
install_link(cl-program-tester shoat ${completions})
install_link(shoat-nightly shoat ${completions})

# find_package(Shoat).
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_DATADIR}/cmake/Shoat)
write_basic_package_version_file(ShoatConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(EXPORT ShoatTargets NAMESPACE Shoat:: DESTINATION ${package})
install(FILES ctest/ShoatConfig.cmake ctest/ShoatDiscovery.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/ShoatConfigVersion.cmake
        DESTINATION ${package})
install(PROGRAMS ctest/run-test.bash DESTINATION ${package})

include(debian/Package.cmake)
