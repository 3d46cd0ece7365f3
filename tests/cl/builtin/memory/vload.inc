// Copies a buffer through a vector load. Each work-item loads a vector that holds its own scalar,
// and keeps that lane. The lane differs between work-groups, so that they meet every alignment.
//
//   T        the scalar type of the result
//   HALVES   defined for vload_half, and with ALIGNED for vloada_half

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

// Without cl_khr_fp16 there are pointers to half, but no variables.
#ifdef HALVES
typedef ushort Stored;
typedef half Pointee;
#else
typedef T Stored;
typedef T Pointee;
#endif

#if defined(ALIGNED)
#define LOAD(n) vloada_half##n
#elif defined(HALVES)
#define LOAD(n) vload_half##n
#else
#define LOAD(n) vload##n
#endif

// The local size, and the scalars that a work-group copies: a multiple of every width.
#define BLOCK 48
enum { GLOBAL, LOCAL, PRIVATE, CONSTANT };

#define FROM(space, n, block) LOAD(n)(offset, (space const Pointee *)(block + shift))
#define WIDTH(lanes, n, part)                                                    \
  if (width == lanes) {                                                          \
    if (space == GLOBAL) loaded.whole.part = FROM(global, n, in + first);        \
    if (space == LOCAL) loaded.whole.part = FROM(local, n, shared);              \
    if (space == PRIVATE) loaded.whole.part = FROM(private, n, own);             \
    if (space == CONSTANT) loaded.whole.part = FROM(constant, n, fixed + first); \
  }

kernel void load(global T *out, global const Stored *in, constant Stored *fixed, int width,
                 int space) {
  int item = get_local_id(0), group = get_group_id(0), first = group * BLOCK;
  local Stored shared[BLOCK] __attribute__((aligned(32)));
  Stored own[BLOCK] __attribute__((aligned(32)));
  shared[item] = in[first + item];
  for (int i = 0; i < BLOCK && space == PRIVATE; ++i) own[i] = in[first + i];
  barrier(CLK_LOCAL_MEM_FENCE);

#ifdef ALIGNED
  int stride = width == 3 ? 4 : width;
  int start = item - item % stride;
#else
  int stride = width;
  int start = clamp(item - group % width, 0, BLOCK - width);
#endif
  int offset = start / stride, shift = start % stride, lane = item - start;

  union { JOIN(T, 16) whole; T lanes[16]; } loaded;
  loaded.whole = 0;
#if defined(HALVES) && !defined(ALIGNED)
  WIDTH(1, , s0)
#endif
  WIDTH(2, 2, s01) WIDTH(3, 3, s012) WIDTH(4, 4, s0123) WIDTH(8, 8, lo)
  WIDTH(16, 16, s0123456789abcdef)
  out[first + item] = loaded.lanes[lane];
}
