shoat_library(
  SOURCES argument.cpp data.cpp expectations.cpp header.cpp header_comment.cpp key_values.cpp
          keys.cpp line.cpp memory_text.cpp parse.cpp program_keys.cpp properties.cpp spirv.cpp
          structs.cpp test_section.cpp value_list.cpp words.cpp
  USES plan
  LIBRARIES ${SPIRV_TOOLS_LIBRARY}
  TESTS additions_test.cpp parse_test.cpp)
