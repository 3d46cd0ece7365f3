shoat_library(
  SOURCES events.cpp json.cpp result.cpp status.cpp
  USES base
  LIBRARIES PkgConfig::JsonC
  TESTS)
