// as_TYPE between all types with lanes of one size. With another number of lanes the result is the
// implementation's to define, except from four lanes to three.

/*!
[config]
matrix: R A = char char, char uchar, uchar char, uchar uchar, \
              short short, short ushort, short half, ushort short, ushort ushort, ushort half, \
              half short, half ushort, half half, \
              int int, int uint, int float, uint int, uint uint, uint float, \
              float int, float uint, float float, \
              long long, long ulong, long double, ulong long, ulong ulong, ulong double, \
              double long, double ulong, double double
build_options: -DR=${R} -DA=${A}

[test]
matrix: N FROM = 1 1, 2 2, 3 3, 3 4, 4 4, 8 8, 16 16
name: as_${R}${N} ${A}${FROM}
kernel_name: reinterpret
arg_out: 0 buffer ${R}${N}[] reference as_${R}${N}(arg1)
arg_in:  1 buffer ${A}${N}[] sweep  # Three lanes lie in memory as four do.
arg_in:  2 int ${N}
arg_in:  3 int ${FROM}
!*/

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE(a, b, c) a##b##c
#define JOIN(a, b, c) PASTE(a, b, c)
#define AT(type, n, buffer) ((global JOIN(type, n, ) *)buffer)[get_global_id(0)]
#define WIDTHS(n, m) if (to == n && from == m) AT(R, n, out) = JOIN(as_, R, n)(AT(A, m, in));

kernel void reinterpret(global void *out, global const void *in, int to, int from) {
  if (to == 1) AT(R, , out) = JOIN(as_, R, )(AT(A, , in));
  WIDTHS(2, 2) WIDTHS(3, 3) WIDTHS(3, 4) WIDTHS(4, 4) WIDTHS(8, 8) WIDTHS(16, 16)
}
