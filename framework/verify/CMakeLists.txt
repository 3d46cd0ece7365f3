shoat_library(
  SOURCES compare.cpp distances.cpp guard.cpp scalar_rule.cpp text_checks.cpp
  USES plan
  TESTS compare_test.cpp guard_test.cpp scalar_rule_test.cpp text_checks_test.cpp)
