// The header's version range selects OpenCL C 1.2, and that version's additions are available.

/*!
[config]
name: Language version from clc_version
clc_version_min: 12
clc_version_max: 12
!*/

#if __OPENCL_C_VERSION__ != 120 || CL_VERSION_1_2 != 120
#error "The language version must be 1.2"
#endif

#if __OPENCL_VERSION__ < 120
#error "The device cannot be older than its language"
#endif

static uint set_bits(uint v) { return popcount(v); }

kernel void count(global uint *v) { *v = set_bits(*v); }
