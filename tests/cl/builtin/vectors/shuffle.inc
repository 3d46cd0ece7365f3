// shuffle or shuffle2, for every width of the source and of the mask.
//
//   T        the scalar type of the sources and of the result
//   U        that of the mask
//   SOURCES  1 for shuffle, 2 for shuffle2

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define JOIN(a, b) a##b
#define AT(type, n, buffer) ((global JOIN(type, n) *)buffer)[get_global_id(0)]

#if SOURCES == 1
#define BUFFERS global const void *x
#define SHUFFLE(m, n) shuffle(AT(T, m, x), AT(U, n, mask))
#else
#define BUFFERS global const void *x, global const void *y
#define SHUFFLE(m, n) shuffle2(AT(T, m, x), AT(T, m, y), AT(U, n, mask))
#endif

#define WIDTHS(m, n) if (from == m && to == n) AT(T, n, out) = SHUFFLE(m, n);
#define FROM(m) WIDTHS(m, 2) WIDTHS(m, 4) WIDTHS(m, 8) WIDTHS(m, 16)

kernel void rearrange(int from, int to, global void *out, global const void *mask, BUFFERS) {
  FROM(2) FROM(4) FROM(8) FROM(16)
}
