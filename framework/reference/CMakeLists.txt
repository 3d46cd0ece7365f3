add_subdirectory(functions)

shoat_library(
  SOURCES evaluator.cpp float_rule.cpp memo.cpp reference.cpp
  USES reference_functions verify
  TESTS float_rule_test.cpp memo_test.cpp reference_test.cpp
  TESTS_USE frontend_piglit)
