shoat_library(
  SOURCES failure_text.cpp piglit_protocol.cpp tester_console.cpp tester_json.cpp
  USES results
  TESTS)
