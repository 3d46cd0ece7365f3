shoat_library(
  SOURCES call.cpp common.cpp conversion.cpp function.cpp geometric.cpp integer.cpp limits.cpp
          maths.cpp operator_types.cpp operators.cpp parts.cpp precise.cpp relational.cpp
          relaxed.cpp rounding.cpp signature.cpp
  USES plan
  LIBRARIES PkgConfig::Mpfr
  TESTS conversion_test.cpp function_test.cpp geometric_test.cpp integer_test.cpp limits_test.cpp
        maths_test.cpp operators_test.cpp
  TESTS_USE opencl_headers)
