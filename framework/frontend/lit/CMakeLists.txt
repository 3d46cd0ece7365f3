shoat_library(
  SOURCES check_lines.cpp parse.cpp plain_parameters.cpp reflection.cpp run_lines.cpp trace.cpp
  USES plan
  LIBRARIES frontend_clspv
  TESTS parse_test.cpp run_lines_test.cpp)
