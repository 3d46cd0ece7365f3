# In the order in which they use each other.
set(helpers "")
foreach(name device needs program memory launch check cross_check facts)
  file(READ helpers/${name}.c text)
  string(APPEND helpers "${text}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS helpers/${name}.c)
endforeach()
file(CONFIGURE OUTPUT helper_text.cpp @ONLY CONTENT [[
#include "repro/helpers.h"
const char* const shoat::repro::helper_text = R"helpers(@helpers@)helpers";
]])

shoat_library(
  SOURCES accepted.cpp builds.cpp c_file.cpp c_text.cpp checks.cpp facts.cpp helpers.cpp
          included_files.cpp launches.cpp loops.cpp memories.cpp needs.cpp reduce.cpp
          reproducer.cpp subject.cpp ${CMAKE_CURRENT_BINARY_DIR}/helper_text.cpp
  USES execute
  TESTS accepted_test.cpp)
