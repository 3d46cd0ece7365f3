shoat_library(
  SOURCES buffers.cpp commands.cpp data_type.cpp expect.cpp features.cpp formats.cpp numbers.cpp
          parse.cpp pipelines.cpp png_file.cpp rectangles.cpp runs.cpp samplers.cpp structs.cpp
          tokens.cpp tolerances.cpp
  USES plan
  LIBRARIES frontend_clspv PNG::PNG
  TESTS data_type_test.cpp parse_test.cpp tokens_test.cpp)
