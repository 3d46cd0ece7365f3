// The maths functions that store a second result, through a generic pointer to each address space.
// Their accuracy is not the subject, so the inputs are moderate. lgamma_r has no limit, and gets
// one that half meets.

/*!
[config]
clc_version_min: 30
require_device_features: generic_address_space
matrix: T = half float double
build_options: -DT=${T}
kernel_name: apply
local_size: 16

[test]
matrix: F FUNCTION R X LIMIT = fract 0 "${T}" arg5 "", modf 1 "${T}" arg5 "", \
  sincos 2 "${T}" arg5 "", frexp 3 int arg5 "", remquo 4 int "arg5, arg6" "", \
  lgamma_r 5 int arg5 "tolerance 0.02"
matrix: SPACE S = global 0, local 1, private 2
matrix: N = 1 2 3 4 8 16
name: ${F} ${SPACE} ${T}${N}
arg_in:  0 int ${FUNCTION}
arg_in:  1 int ${S}
arg_in:  2 int ${N}
arg_out: 3 buffer ${T}${N}[] reference ${F}(${X}) ${LIMIT}
arg_out: 4 buffer ${R}${N}[] reference ${F}.stored(${X})
arg_in:  5 buffer ${T}${N}[] random 0.125 7
arg_in:  6 buffer ${T}${N}[] random -3 -0.25
!*/

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define JOIN(a, b) a##b
#define AT(type, n, buffer) ((global JOIN(type, n) *)buffer)[get_global_id(0)]

// The result is read back by the space's own name.
#define CALL(R, n, call)                                                            \
  {                                                                                 \
    JOIN(R, n) own = 0;                                                             \
    local JOIN(R, n) *near = (local JOIN(R, n) *)&shared[get_local_id(0)];          \
    JOIN(R, n) *pointers[] = {&AT(R, n, stored), near, &own}, *p = pointers[space]; \
    AT(T, n, out) = call;                                                           \
    if (space != 0) AT(R, n, stored) = space == 1 ? *near : own;                    \
    break;                                                                          \
  }

#define WIDTH(lanes, n)                                         \
  if (width == lanes) switch (function) {                       \
      case 0: CALL(T, n, fract(AT(T, n, x), p))                 \
      case 1: CALL(T, n, modf(AT(T, n, x), p))                  \
      case 2: CALL(T, n, sincos(AT(T, n, x), p))                \
      case 3: CALL(int, n, frexp(AT(T, n, x), p))               \
      case 4: CALL(int, n, remquo(AT(T, n, x), AT(T, n, y), p)) \
      case 5: CALL(int, n, lgamma_r(AT(T, n, x), p))            \
    }

kernel void apply(int function, int space, int width, global void *out, global void *stored,
                  global void *x, global void *y) {
  local ulong16 shared[16];
  WIDTH(1, ) WIDTH(2, 2) WIDTH(3, 3) WIDTH(4, 4) WIDTH(8, 8) WIDTH(16, 16)
}
