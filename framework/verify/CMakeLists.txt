shoat_library(
  SOURCES compare.cpp guard.cpp scalar_rule.cpp
  USES plan
  TESTS)
