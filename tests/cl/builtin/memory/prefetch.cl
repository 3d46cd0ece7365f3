// prefetch must exist for every type, and change nothing.

/*!
[config]
matrix: T = char uchar short ushort int uint long ulong half float double
build_options: -DT=${T}

[test]
matrix: N = 1 2 3 4 8 16
name: prefetch ${T}${N}
kernel_name: copy
global_size: 16
arg_out: 0 buffer ${T}${N}[16] random seed 1
arg_in:  1 buffer ${T}${N}[16] random seed 1
arg_in:  2 int ${N}
!*/

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define AT(n, buffer) ((global JOIN(T, n) *)buffer + i)

#define WIDTH(lanes, n)                          \
  if (width == lanes) {                          \
    prefetch(AT(n, in), get_global_size(0) - i); \
    *AT(n, out) = *AT(n, in);                    \
  }

kernel void copy(global void *out, global const void *in, int width) {
  size_t i = get_global_id(0);
  WIDTH(1, ) WIDTH(2, 2) WIDTH(3, 3) WIDTH(4, 4) WIDTH(8, 8) WIDTH(16, 16)
}
