// Assignments of whole vectors through pointers.

/*!
[config]
matrix: T = char uchar short ushort int uint long ulong half float double
build_options: -DT=${T}

[test]
matrix: WAY INDEX = global 0, "global in a row" 1, local 2
matrix: N = 1 2 3 4 8 16
name: store ${T}${N} ${WAY}
kernel_name: store
global_size: 32
local_size: 8
arg_out: 0 buffer ${T}${N}[32] random seed 1
arg_in:  1 buffer ${T}${N}[32] random seed 1
arg_in:  2 int ${N}
arg_in:  3 int ${INDEX}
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
enum { GLOBAL, IN_A_ROW, LOCAL };

#define AT(n, buffer, i) ((global JOIN(T, n) *)buffer)[first + i]
#define SHARED(n, i) ((local JOIN(T, n) *)shared)[i]
#define COPY(n, i) AT(n, out, i) = AT(n, in, i);

// Neighbouring stores of one work-item are those that a compiler merges.
#define STORE(lanes, n)                                                                       \
  if (width == lanes) {                                                                       \
    if (way == GLOBAL) COPY(n, item)                                                          \
    if (way == IN_A_ROW && item == 0) {                                                       \
      COPY(n, 0) COPY(n, 1) COPY(n, 2) COPY(n, 3) COPY(n, 4) COPY(n, 5) COPY(n, 6) COPY(n, 7) \
    }                                                                                         \
    if (way == LOCAL) SHARED(n, next) = AT(n, in, next);                                      \
  }
#define FETCH(lanes, n) if (width == lanes && way == LOCAL) AT(n, out, item) = SHARED(n, item);

kernel void store(global void *out, global const void *in, int width, int way) {
  local JOIN(T, 16) shared[8];
  int item = get_local_id(0), next = (item + 1) % 8, first = get_group_id(0) * 8;
  EACH_WIDTH(STORE)
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_WIDTH(FETCH)
}
