// Each work-group has 48 elements of the buffers, and 16 of local memory that stand for those a
// stride apart. It copies 13, which is more than it has work-items; the rest must stay as they are.

/*!
[config]
clc_version_min: 11
matrix: T BITS = char uchar, uchar uchar, short ushort, ushort ushort, int uint, uint uint, \
                 long ulong, ulong ulong, half ushort, float uint, double ulong
build_options: -DT=${T}

[test]
matrix: F STRIDE = async_work_group_copy 1, async_work_group_strided_copy 3
matrix: SPACE TO_LOCAL = global 0, local 1
matrix: N = 1 2 3 4 8 16
name: ${F} ${T}${N} to ${SPACE}
kernel_name: copy
global_size: 32
local_size: 8
arg_in:  0 buffer ${BITS}${N}[192] random
arg_out: 0 buffer ${BITS}${N}[192] reference convert_${BITS}${N}( \
         arg5 % ${STRIDE} == 0 && arg5 % 48 / ${STRIDE} < 13 ? arg1 : arg0)
arg_in:  1 buffer ${BITS}${N}[192] random
arg_in:  2 int ${N}
arg_in:  3 int ${STRIDE}
arg_in:  4 int ${TO_LOCAL}
arg_in:  5 buffer int[192] series 0  # Only the reference reads these places.
!*/

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define EACH_WIDTH(STEP) STEP(1, ) STEP(2, 2) STEP(3, 3) STEP(4, 4) STEP(8, 8) STEP(16, 16)
enum { PART = 48, STAGED = 16, COPIED = 13 };

#define PART_OF(n, buffer) ((global JOIN(T, n) *)buffer + get_group_id(0) * PART)
#define SHARED(n) ((local JOIN(T, n) *)shared)
#define COPY(to, from)                                                      \
  if (stride == 1) copied = async_work_group_copy(to, from, COPIED, 0);     \
  else copied = async_work_group_strided_copy(to, from, COPIED, stride, 0);

#define STAGE(lanes, n) if (width == lanes) SHARED(n)[i] = PART_OF(n, before)[i * stride];
#define START(lanes, n)                                                 \
  if (width == lanes && to_local) { COPY(SHARED(n), PART_OF(n, in)) }   \
  if (width == lanes && !to_local) { COPY(PART_OF(n, out), SHARED(n)) }
#define FETCH(lanes, n) if (width == lanes) PART_OF(n, out)[i * stride] = SHARED(n)[i];

kernel void copy(global void *out, global void *in, int width, int stride, int to_local,
                 global const int *places) {
  local JOIN(T, 16) shared[STAGED];
  global void *before = to_local ? out : in;
  for (int i = get_local_id(0); i < STAGED; i += get_local_size(0)) { EACH_WIDTH(STAGE) }
  barrier(CLK_LOCAL_MEM_FENCE);

  event_t copied;
  EACH_WIDTH(START)
  wait_group_events(1, &copied);

  if (!to_local) return;
  for (int i = get_local_id(0); i < STAGED; i += get_local_size(0)) { EACH_WIDTH(FETCH) }
}
