shoat_library(
  SOURCES console.cpp failure_text.cpp findings_text.cpp piglit_protocol.cpp progress.cpp
          run_summary.cpp tester_console.cpp tester_json.cpp
  USES results
  TESTS tester_console_test.cpp)
