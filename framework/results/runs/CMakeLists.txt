# Reading whole runs. A library of its own, so that the tester does not have to load its parsers.
shoat_library(
  SOURCES accuracy.cpp cause.cpp change.cpp comparison.cpp history.cpp merge.cpp outcomes.cpp
          piglit_results.cpp reading.cpp run_reader.cpp skim.cpp
  USES results
  LIBRARIES base_compressed process simdjson::simdjson Threads::Threads
  TESTS accuracy_test.cpp cause_test.cpp comparison_test.cpp history_test.cpp)
