shoat_library(
  SOURCES conclusion.cpp event_json.cpp events.cpp expectation_files.cpp expectations.cpp
          journal.cpp json.cpp line_file.cpp record.cpp result.cpp results_file.cpp
          results_folder.cpp status.cpp strikes.cpp worker_protocol.cpp
          path_comparison.cpp variation.cpp
  USES base
  LIBRARIES PkgConfig::JsonC
  TESTS conclusion_test.cpp expectation_files_test.cpp expectations_test.cpp journal_test.cpp
        strikes_test.cpp)
