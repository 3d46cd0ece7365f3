/*!
[config]
clc_version_min: 11
matrix: T = char uchar short ushort int uint long ulong half float double
build_options: -DT=${T}

[test]
matrix: N STEP = 1 1, 2 2, 3 4, 4 4, 8 8, 16 16
name: vec_step ${T}${N}
kernel_name: steps
arg_out: 0 buffer int[3] repeat ${STEP}
arg_in:  1 int ${N}
!*/

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

// Of a type, of a variable, and of some lanes of a wider vector.
#define WIDTH(lanes, n, part)      \
  if (width == lanes) {            \
    JOIN(T, n) variable = 0;       \
    out[0] = vec_step(JOIN(T, n)); \
    out[1] = vec_step(variable);   \
    out[2] = vec_step(wide.part);  \
  }

kernel void steps(global int *out, int width) {
  JOIN(T, 16) wide = 0;
  WIDTH(1, , s5) WIDTH(2, 2, s3c) WIDTH(3, 3, s012) WIDTH(4, 4, lo.odd) WIDTH(8, 8, hi)
  WIDTH(16, 16, sfedcba9876543210)
}
