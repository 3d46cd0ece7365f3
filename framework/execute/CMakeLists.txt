shoat_library(
  SOURCES arguments.cpp bindings.cpp build.cpp build_log.cpp build_options.cpp build_routes.cpp
          cross_check.cpp executor.cpp explain.cpp explain_reference.cpp launch.cpp limits.cpp
          mentions.cpp offline_cxx.cpp parameters.cpp picture.cpp reference_check.cpp
          requirements.cpp staging.cpp test_memory.cpp test_references.cpp test_run.cpp
          tool_script.cpp vary.cpp
  USES opencl reference results verify
  LIBRARIES process
  TESTS build_log_test.cpp build_options_test.cpp mentions_test.cpp parameters_test.cpp
        picture_test.cpp requirements_test.cpp)
