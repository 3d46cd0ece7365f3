// Copies a buffer through a vector store. A work-group stores every other vector of its block, and
// then those between, so a store that touches its neighbours spoils values that are already there.
// Each group starts its vectors at another scalar, so that they meet every alignment.
//
//   T        the scalar type of the operand
//   HALVES   defined for vstore_half, and with ALIGNED for vstorea_half
//   MODE     their suffix for rounding, which may be empty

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
#define STORE(n) JOIN(vstorea_half##n, MODE)
#elif defined(HALVES)
#define STORE(n) JOIN(vstore_half##n, MODE)
#else
#define STORE(n) vstore##n
#endif

// The local size, and the scalars that a work-group copies: a multiple of every width.
#define BLOCK 48
enum { GLOBAL, LOCAL, PRIVATE };

#define TO(space, n, value, block) \
  STORE(n)(value, start / stride, (space Pointee *)(block + start % stride))
#define WIDTH(lanes, n, value)                        \
  if (width == lanes) {                               \
    if (space == GLOBAL) TO(global, n, value, out);   \
    if (space == LOCAL) TO(local, n, value, shared);  \
    if (space == PRIVATE) TO(private, n, value, own); \
  }

kernel void store(global Stored *out, global const T *in, int width, int space) {
  int item = get_local_id(0), group = get_group_id(0);
  out += group * BLOCK;
  in += group * BLOCK;
  local Stored shared[BLOCK] __attribute__((aligned(32)));
  Stored own[BLOCK] __attribute__((aligned(32)));
  shared[item] = own[item] = out[item];
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

#ifdef ALIGNED
  int stride = width == 3 ? 4 : width, lead = 0;
#else
  int stride = width, lead = group % width;
#endif
  for (int turn = 0; turn < 2; ++turn) {
    for (int vector = turn; vector * stride - lead < BLOCK; vector += 2) {
      // The work-items share the vectors out, except in private memory.
      if (vector != item && space != PRIVATE) continue;
      int start = clamp(vector * stride - lead, 0, BLOCK - stride);
      union { JOIN(T, 16) whole; T lanes[16]; } data;
      data.whole = 0;
      for (int lane = 0; lane < width; ++lane) data.lanes[lane] = in[start + lane];
#if defined(HALVES) && !defined(ALIGNED)
      WIDTH(1, , data.whole.s0)
#endif
      WIDTH(2, 2, data.whole.s01) WIDTH(3, 3, data.whole.s012) WIDTH(4, 4, data.whole.s0123)
      WIDTH(8, 8, data.whole.lo) WIDTH(16, 16, data.whole)
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
  if (space != GLOBAL) out[item] = space == LOCAL ? shared[item] : own[item];
}
