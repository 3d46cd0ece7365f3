add_library(shoat-timing-layer MODULE timing_layer.cpp)
target_link_libraries(shoat-timing-layer PRIVATE opencl_headers)
set_target_properties(shoat-timing-layer PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
