add_executable(shoat
  bisect.cpp check.cpp devices.cpp finish.cpp main.cpp merge.cpp publish.cpp repro.cpp resume.cpp
  run.cpp run_arguments.cpp session.cpp start_note.cpp summary.cpp)
target_link_libraries(shoat CLI11::CLI11 frontend report_site schedule)
add_dependencies(shoat cl-program-tester)
