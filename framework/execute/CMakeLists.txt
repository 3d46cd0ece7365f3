shoat_library(
  SOURCES arguments.cpp build.cpp build_options.cpp executor.cpp explain.cpp requirements.cpp
          test_memory.cpp test_run.cpp
  USES opencl results verify
  TESTS build_test.cpp requirements_test.cpp)
