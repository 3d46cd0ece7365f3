# find_package(Shoat) gives the targets Shoat::shoat and Shoat::cl-program-tester, and:
#
#   shoat_add_tests(<folder> [PREFIX <text>] [EXCLUDE <regex>] [TIMEOUT <seconds>]
#                   [ARGS <argument>...] [LABELS <label>...] [ENVIRONMENT <name>=<value>...]
#                   [PROPERTIES <property> <value>...])
#
# docs/install.md describes the options.

if(CMAKE_VERSION VERSION_LESS 3.18)
  set(Shoat_FOUND FALSE)
  set(Shoat_NOT_FOUND_MESSAGE "Shoat needs CMake 3.18 or later")
  return()
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.18...3.25)

include("${CMAKE_CURRENT_LIST_DIR}/ShoatTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ShoatDiscovery.cmake")

function(shoat_add_tests folder)
  set(values PREFIX EXCLUDE TIMEOUT)
  set(lists ARGS LABELS ENVIRONMENT PROPERTIES)
  cmake_parse_arguments(PARSE_ARGV 1 _shoat "" "${values}" "${lists}")
  if(DEFINED _shoat_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "shoat_add_tests: unknown arguments: ${_shoat_UNPARSED_ARGUMENTS}")
  endif()
  get_filename_component(_shoat_FOLDER "${folder}" ABSOLUTE)
  # An empty PREFIX is parsed as none.
  if(NOT "PREFIX" IN_LIST ARGN)
    get_filename_component(_shoat_PREFIX "${_shoat_FOLDER}" NAME)
    string(APPEND _shoat_PREFIX "/")
  endif()
  # Without one, CTest would wait for a hung driver for months.
  if(NOT DEFINED _shoat_TIMEOUT)
    set(_shoat_TIMEOUT 300)
  elseif(NOT _shoat_TIMEOUT MATCHES "^[0-9]+(\\.[0-9]+)?$")
    message(FATAL_ERROR "shoat_add_tests: TIMEOUT takes seconds, not '${_shoat_TIMEOUT}'")
  endif()
  get_target_property(_shoat_SHOAT Shoat::shoat LOCATION)
  get_target_property(_shoat_TESTER Shoat::cl-program-tester LOCATION)

  # A wrong folder is better refused now than when the tests run.
  _shoat_for_each_file(_shoat_ignore)

  # CTest looks for the files itself each time, so that a new one cannot be missed.
  set(_shoat_DISCOVERY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ShoatDiscovery.cmake")
  set(code "")
  foreach(name IN LISTS values lists ITEMS FOLDER SHOAT TESTER DISCOVERY)
    string(APPEND code "set(_shoat_${name} [=====[${_shoat_${name}}]=====])\n")
  endforeach()
  string(APPEND code "include(\"\${_shoat_DISCOVERY}\")\n_shoat_for_each_file(_shoat_add_test)\n")
  string(SHA1 digest "${code}")
  set(script "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/shoat-tests-${digest}.cmake")
  file(WRITE "${script}" "${code}")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
endfunction()

cmake_policy(POP)
