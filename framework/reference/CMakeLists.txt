add_subdirectory(functions)

shoat_library(
  SOURCES evaluator.cpp float_rule.cpp memo.cpp reference.cpp
  USES reference_functions verify)
