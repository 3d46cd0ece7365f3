shoat_library(
  SOURCES call.cpp context.cpp device.cpp device_info.cpp kernel.cpp kernel_facts.cpp memory.cpp
          program.cpp query.cpp
  USES plan opencl_headers
  LIBRARIES OpenCL::OpenCL)
