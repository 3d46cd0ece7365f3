find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(OpenCL REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(JsonC REQUIRED IMPORTED_TARGET json-c)
pkg_check_modules(Mpfr REQUIRED IMPORTED_TARGET mpfr)

# The tester shares its process with a driver, which may need a newer libstdc++ than ours and
# cannot load it beside one that is already there. So all C++ libraries are linked statically.
add_link_options(-static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL)
find_library(RE2_LIBRARY libre2.a REQUIRED)
find_library(SPIRV_TOOLS_LIBRARY libSPIRV-Tools.a REQUIRED)

# The constants and cl_half.h, for code that must not call the API.
add_library(opencl_headers INTERFACE)
target_include_directories(opencl_headers SYSTEM INTERFACE ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(opencl_headers INTERFACE
  CL_TARGET_OPENCL_VERSION=300
  CL_USE_DEPRECATED_OPENCL_1_1_APIS
  CL_USE_DEPRECATED_OPENCL_1_2_APIS)

if(BUILD_TESTING)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()
