# The layer reaches the driver through a dispatch table, so it links no OpenCL library.
find_path(SHOAT_CL_LAYER_INCLUDE_DIR CL/cl_layer.h REQUIRED)

add_library(shoat-fault-layer MODULE
  device_info.cpp driver.cpp layer.cpp ledger.cpp pose.cpp pose_answers.cpp process.cpp
  query.cpp rule.cpp trigger.cpp)
target_compile_features(shoat-fault-layer PRIVATE cxx_std_20)
target_include_directories(shoat-fault-layer SYSTEM PRIVATE ${SHOAT_CL_LAYER_INCLUDE_DIR})
set_target_properties(shoat-fault-layer PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
