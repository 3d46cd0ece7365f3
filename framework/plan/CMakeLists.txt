shoat_library(
  SOURCES error_codes.cpp image.cpp layout.cpp literal.cpp memory.cpp plan.cpp struct_type.cpp
          subtest_names.cpp sweep.cpp sweep_edges.cpp types.cpp values.cpp version.cpp
  USES base
  LIBRARIES opencl_headers
  TESTS literal_test.cpp struct_type_test.cpp subtest_names_test.cpp sweep_test.cpp
        values_test.cpp)
