# What Amber's scripts and lit's tests share: both were written for the clspv compiler.
shoat_library(
  SOURCES needs.cpp options.cpp
  USES plan
  TESTS needs_test.cpp options_test.cpp)
