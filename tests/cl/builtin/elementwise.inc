// Applies the built-in F to buffers, element by element. One kernel has every width and takes the
// one to use as an argument, because compiling a kernel costs far more than running it.
//
//   R        the scalar type of the result
//   A, B, C  those of the operands, as many as F has

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define JOIN(a, b) a##b
#define AT(type, n, buffer) ((global JOIN(type, n) *)buffer)[get_global_id(0)]

#if defined(C)
#define BUFFERS global void *a, global void *b, global void *c
#define OPERANDS(n) AT(A, n, a), AT(B, n, b), AT(C, n, c)
#elif defined(B)
#define BUFFERS global void *a, global void *b
#define OPERANDS(n) AT(A, n, a), AT(B, n, b)
#else
#define BUFFERS global void *a
#define OPERANDS(n) AT(A, n, a)
#endif

#define CALL(...) F(__VA_ARGS__)
#define WIDTH(lanes, n) if (width == lanes) AT(R, n, out) = CALL(OPERANDS(n));

kernel void apply(int width, global void *out, BUFFERS) {
  WIDTH(1, ) WIDTH(2, 2) WIDTH(3, 3) WIDTH(4, 4) WIDTH(8, 8) WIDTH(16, 16)
}
