// An explicit -cl-std selects the language version, even where the device offers a later one.

/*!
[config]
name: Language version from -cl-std
clc_version_min: 12
build_options: -cl-std=CL1.1
!*/

// OpenCL C 1.1 need not define this macro.
#if defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ != 110
#error "The language version must be 1.1"
#endif

#if CL_VERSION_1_0 != 100 || CL_VERSION_1_1 != 110
#error "The version constants are wrong"
#endif

// 3-vectors and get_global_offset arrived in 1.1.
kernel void store_offset(global uint3 *out) { *out = (uint3)(get_global_offset(0)); }
