# The part of shoat_add_tests() that CTest runs. Its options are in the variables _shoat_<OPTION>.

cmake_policy(PUSH)
cmake_policy(VERSION 3.18...3.25)

# Calls the function `action` with the path of each test file below the folder.
function(_shoat_for_each_file action)
  execute_process(COMMAND "${_shoat_SHOAT}" list-for-ctest "${_shoat_FOLDER}"
                  OUTPUT_VARIABLE calls ERROR_VARIABLE error RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "shoat_add_tests: cannot list the tests (${status}):\n ${error}")
  endif()
  set(any FALSE)
  cmake_language(EVAL CODE "${calls}")
  if(NOT any)
    message(FATAL_ERROR "shoat_add_tests: EXCLUDE leaves no test in '${_shoat_FOLDER}'")
  endif()
endfunction()

# `shoat list-for-ctest` prints calls of this.
function(_shoat_found file)
  if("${_shoat_EXCLUDE}" STREQUAL "" OR NOT file MATCHES "${_shoat_EXCLUDE}")
    cmake_language(CALL ${action} "${file}")
    set(any TRUE PARENT_SCOPE)
  endif()
endfunction()

function(_shoat_ignore file)
endfunction()

function(_shoat_add_test file)
  set(name "${_shoat_PREFIX}${file}")
  add_test("${name}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run-test.bash"
           "${_shoat_TESTER}" ${_shoat_ARGS} "${_shoat_FOLDER}/${file}")
  set_tests_properties("${name}" PROPERTIES
    SKIP_RETURN_CODE 77 TIMEOUT "${_shoat_TIMEOUT}" LABELS "${_shoat_LABELS}"
    ENVIRONMENT "${_shoat_ENVIRONMENT}" ${_shoat_PROPERTIES})
endfunction()

cmake_policy(POP)
