# The .deb that `cpack` makes of the installed files.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME shoat)
set(CPACK_PACKAGE_CONTACT "The Shoat contributors <shoat@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "declarative test executor for OpenCL")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Shoat tests OpenCL drivers and kernels from files that list launches, inputs
and expected outputs, so no host code is needed. It runs Piglit's OpenCL tests,
Amber scripts and clspv's tests, and survives crashes and hangs of the driver.

This package has the commands shoat, cl-program-tester and shoat-nightly, a
suite that tests the built-in functions, and a CMake package for CTest.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.11), pocl-opencl-icd | opencl-icd")
# For C++ kernels and --vary spirv, which are skipped without them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-15, llvm-spirv-15")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "bash-completion, cmake, llvm-15-tools, oclgrind, piglit, slurm-client, spirv-tools")

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Policy.cmake)
set(CPACK_SHOAT_BINDIR ${CMAKE_INSTALL_BINDIR})
set(CPACK_SHOAT_DOCDIR ${CMAKE_INSTALL_DOCDIR})
set(CPACK_SHOAT_MANDIR ${CMAKE_INSTALL_MANDIR})
include(CPack)
