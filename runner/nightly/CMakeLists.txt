# One executable zip file, which finds shoat in its own folder. A log may hold any character,
# so it speaks UTF-8 in every locale.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB modules CONFIGURE_DEPENDS shoat_nightly/*.py)
set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/shoat-nightly)
set(staging ${CMAKE_CURRENT_BINARY_DIR}/staging)
set(version ${CMAKE_CURRENT_BINARY_DIR}/version.txt)
file(CONFIGURE OUTPUT ${version} CONTENT "${PROJECT_VERSION}\n")
add_custom_command(
  OUTPUT ${program}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${staging}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${staging}/shoat_nightly
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${version} ${staging}/shoat_nightly
  COMMAND Python3::Interpreter -m zipapp ${staging} --output ${program}
          --python "/usr/bin/env -S python3 -X utf8" --main shoat_nightly.cli:main
  # zipapp lets only the owner run it.
  COMMAND chmod +x ${program}
  DEPENDS ${modules} ${version}
  VERBATIM)
add_custom_target(shoat-nightly ALL DEPENDS ${program})
add_dependencies(shoat-nightly shoat)
