shoat_library(
  SOURCES image.cpp literal.cpp subtest_names.cpp types.cpp values.cpp version.cpp
  USES base
  LIBRARIES opencl_headers
  TESTS literal_test.cpp subtest_names_test.cpp values_test.cpp)
