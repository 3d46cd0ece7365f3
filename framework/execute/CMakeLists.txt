shoat_library(
  SOURCES arguments.cpp build.cpp build_options.cpp executor.cpp explain.cpp parameters.cpp
          picture.cpp requirements.cpp test_memory.cpp test_run.cpp
  USES opencl results verify
  TESTS build_test.cpp parameters_test.cpp requirements_test.cpp)
