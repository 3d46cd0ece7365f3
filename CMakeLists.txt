cmake_minimum_required(VERSION 3.25)
project(Shoat VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the unit tests and the OpenCL layers" ON)

set(CMAKE_INSTALL_DOCDIR share/doc/shoat CACHE PATH "Documentation")
include(GNUInstallDirs)

include(cmake/Dependencies.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Targets.cmake)
include(cmake/Warnings.cmake)

add_subdirectory(framework)
add_subdirectory(runner/cl-program-tester)
add_subdirectory(runner/shoat)
add_subdirectory(runner/nightly)
add_subdirectory(packaging)

if(BUILD_TESTING)
  add_subdirectory(benchmarks)
  add_subdirectory(tests/fault_layer)
endif()

if(SHOAT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
