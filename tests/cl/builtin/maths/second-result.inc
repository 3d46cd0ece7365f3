// Applies a built-in that gives a second result through a pointer. There is a kernel for each
// address space of that pointer, which takes the width to use as an argument.
//
//   FN        the function
//   ARITY     how many operands come before the pointer; 1 by default
//   TYPE      the scalar type of those and of the result
//   STORED    that of the second result

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define JOIN(x, y) x##y
#define VECTOR(type, n) JOIN(type, n)
#define AT(type, n, buffer) ((global VECTOR(type, n) *)buffer)[get_global_id(0)]

#if ARITY == 2
#define BUFFERS global void *a, global void *b
#define CALL(n, pointer) AT(TYPE, n, out) = FN(AT(TYPE, n, a), AT(TYPE, n, b), pointer)
#else
#define BUFFERS global void *a
#define CALL(n, pointer) AT(TYPE, n, out) = FN(AT(TYPE, n, a), pointer)
#endif

// The copy in lets a missing store show as one.
#define THROUGH(n, place)      \
  place = AT(STORED, n, kept); \
  CALL(n, &place);             \
  AT(STORED, n, kept) = place

#define IN_GLOBAL(n) CALL(n, &AT(STORED, n, kept))
#define IN_LOCAL(n) THROUGH(n, ((local VECTOR(STORED, n) *)slots)[get_local_id(0)])
#define IN_PRIVATE(n) VECTOR(STORED, n) own; THROUGH(n, own)

#define WIDTH(run, n) if (width == n) { run(n); }
#define KERNEL(name, run)                                                    \
  kernel void name(int width, global void *out, global void *kept,           \
                   local VECTOR(STORED, 16) *slots, BUFFERS) {               \
    if (width == 1) { run(); }                                               \
    WIDTH(run, 2) WIDTH(run, 3) WIDTH(run, 4) WIDTH(run, 8) WIDTH(run, 16)   \
  }

KERNEL(through_global, IN_GLOBAL)
KERNEL(through_local, IN_LOCAL)
KERNEL(through_private, IN_PRIVATE)
