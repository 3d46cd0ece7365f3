shoat_library(
  SOURCES diagnostic.cpp files.cpp pattern.cpp source.cpp style.cpp text.cpp version.cpp
  USES fmt::fmt
  LIBRARIES PkgConfig::RE2 ${UNISTRING_LIBRARY}
  TESTS)
target_compile_definitions(base PRIVATE SHOAT_VERSION="${PROJECT_VERSION}")
