shoat_library(
  SOURCES command_output.cpp death.cpp device_check.cpp discovery.cpp durations.cpp
          external_command.cpp job_queue.cpp lane.cpp open_attempt.cpp piglit_profile.cpp
          python_literal.cpp selection.cpp supervisor.cpp test_names.cpp varied_tests.cpp worker.cpp
          empty_caches.cpp
  USES process results_runs
  LIBRARIES base_compressed frontend pugixml::pugixml
  TESTS command_output_test.cpp python_literal_test.cpp selection_test.cpp test_names_test.cpp)
