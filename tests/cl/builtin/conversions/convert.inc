// Every conversion between two types, in one kernel, because compiling costs far more than running.
//
//   A, R       the scalar types of the operand and of the result
//   SATURATES  defined if R is an integer type, since only those have _sat

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE(a, b, c, d) a##b##c##d
#define JOIN(a, b, c, d) PASTE(a, b, c, d)
#define AT(type, n, buffer) ((global JOIN(type, n, , ) *)buffer)[get_global_id(0)]

#define ROUNDING(index, n, suffix) \
  if (rounding == index) AT(R, n, out) = JOIN(convert_, R, n, suffix)(AT(A, n, in));
#define ROUNDINGS(n, sat)                                                 \
  ROUNDING(0, n, sat) ROUNDING(1, n, sat##_rte) ROUNDING(2, n, sat##_rtz) \
  ROUNDING(3, n, sat##_rtp) ROUNDING(4, n, sat##_rtn)

#ifdef SATURATES
#define WIDTH(lanes, n) \
  if (width == lanes) { if (saturates) { ROUNDINGS(n, _sat) } else { ROUNDINGS(n, ) } }
#else
#define WIDTH(lanes, n) if (width == lanes) { ROUNDINGS(n, ) }
#endif

kernel void convert(global void *out, global const void *in, int width, int rounding,
                    int saturates) {
  WIDTH(1, ) WIDTH(2, 2) WIDTH(3, 3) WIDTH(4, 4) WIDTH(8, 8) WIDTH(16, 16)
}
