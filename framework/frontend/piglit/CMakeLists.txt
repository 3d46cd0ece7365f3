shoat_library(
  SOURCES argument.cpp data.cpp expectations.cpp header.cpp header_comment.cpp header_passes.cpp
          key_values.cpp keys.cpp line.cpp matrix.cpp memory_text.cpp named_inputs.cpp parse.cpp
          program_keys.cpp properties.cpp reference_binding.cpp reference_text.cpp
          repetition.cpp section_lines.cpp spirv.cpp structs.cpp sweeps.cpp test_section.cpp
          value_list.cpp words.cpp
  USES plan
  LIBRARIES reference_functions ${SPIRV_TOOLS_LIBRARY}
  TESTS additions_test.cpp matrix_test.cpp parse_test.cpp reference_test.cpp)
