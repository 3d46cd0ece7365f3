shoat_library(
  SOURCES allowance.cpp atomic_file.cpp capped_log.cpp diagnostic.cpp files.cpp named_file.cpp
          pattern.cpp source.cpp style.cpp text.cpp version.cpp
  USES fmt::fmt-header-only
  LIBRARIES ${RE2_LIBRARY} ${UNISTRING_LIBRARY}
  TESTS allowance_test.cpp capped_log_test.cpp diagnostic_test.cpp pattern_test.cpp
        source_test.cpp text_test.cpp)
target_compile_definitions(base PRIVATE SHOAT_VERSION="${PROJECT_VERSION}")

add_subdirectory(compressed)
