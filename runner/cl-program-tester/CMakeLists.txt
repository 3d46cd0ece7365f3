add_executable(cl-program-tester
  bad_usage.cpp devices.cpp flags.cpp json_file.cpp main.cpp options.cpp paths.cpp record_mode.cpp
  reproduce.cpp single_file.cpp watchdog.cpp worker.cpp)
target_link_libraries(cl-program-tester execute frontend process record report repro)
