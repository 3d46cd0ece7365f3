// The fences of OpenCL C 1.2, within one work-group. Each work-item stores a value and then takes a
// ticket, and the one with the last ticket collects all the values.

/*!
[config]
clc_version_min: 11

[test]
matrix: F SPLIT = mem_fence 0, "write_mem_fence and read_mem_fence" 1
name: ${F}
kernel_name: publish
global_size: 64
local_size: 64
arg_in:  0 int ${SPLIT}
arg_out: 1 buffer int2[64] random seed 1
arg_in:  2 buffer int2[64] random seed 1
arg_in:  3 buffer int[64] repeat 0
!*/

#define BOTH (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

kernel void publish(int split, global int2 *out, global const int2 *in, global int *global_values) {
  local int local_values[64], tickets;
  size_t own = get_local_id(0);
  local_values[own] = 0;
  if (own == 0) tickets = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_xchg(&global_values[own], in[own].x);
  atomic_xchg(&local_values[own], in[own].y);
  if (split) write_mem_fence(BOTH); else mem_fence(BOTH);
  int ticket = atomic_inc(&tickets);
  if (split) read_mem_fence(BOTH); else mem_fence(BOTH);
  if (ticket == 63)
    for (int i = 0; i < 64; i++)
      out[i] = (int2)(atomic_or(&global_values[i], 0), atomic_or(&local_values[i], 0));
}
