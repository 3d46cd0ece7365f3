shoat_library(
  SOURCES argument.cpp header.cpp header_comment.cpp keys.cpp line.cpp parse.cpp test_section.cpp
          value_list.cpp words.cpp
  USES plan
  TESTS parse_test.cpp)
