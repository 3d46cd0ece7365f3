// The 64-bit extended atomics on global and local memory. Every result needs both halves of its
// cell, and none depends on the order of the work-items.

/*!
[config]
name: 64-bit extended atomics
require_device_extensions: cl_khr_int64_extended_atomics
global_size: 16 0 0

[test]
name: global memory
kernel_name: in_global
local_size: 4 0 0
arg_in: 0 buffer long[7] 3 3 3 3 -1 0x12 0x0f0f0f0f0f0f0f0f
arg_out: 0 buffer long[7] \
          -42949672960 \  # signed min
           21474836480 \  # signed max
                     0 \  # unsigned min
    0xffffffff00000000 \  # unsigned max
    0xeeeeeeeeeeeeeeee \  # and
    0x1111111111111113 \  # or
    0x1e1e1e1e1e1e1e1e    # xor

[test]
name: local memory
kernel_name: in_local
local_size: 16 0 0
arg_in: 0 buffer long[7] 3 3 3 3 -1 0x12 0x0f0f0f0f0f0f0f0f
arg_out: 0 buffer long[7] \
          -42949672960 \  # signed min
           21474836480 \  # signed max
                     0 \  # unsigned min
    0xffffffff00000000 \  # unsigned max
    0xeeeeeeeeeeeeeeee \  # and
    0x1111111111111113 \  # or
    0x1e1e1e1e1e1e1e1e    # xor
!*/

#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

#define DEFINE_UPDATE(SPACE)                                   \
  void update_##SPACE(volatile SPACE long *cells) {            \
    long value = ((long)get_global_id(0) - 10) * 0x100000000L; \
    long bit = 1L << (4 * get_global_id(0));                   \
    atom_min(&cells[0], value);                                \
    atom_max(&cells[1], value);                                \
    atom_min((volatile SPACE ulong *)&cells[2], (ulong)value); \
    atom_max((volatile SPACE ulong *)&cells[3], (ulong)value); \
    atom_and(&cells[4], ~bit);                                 \
    atom_or(&cells[5], bit);                                   \
    atom_xor(&cells[6], bit);                                  \
  }

DEFINE_UPDATE(global)
DEFINE_UPDATE(local)

kernel void in_global(global long *data) { update_global(data); }

kernel void in_local(global long *data) {
  local long cells[7];
  size_t l = get_local_id(0);
  if (l < 7) cells[l] = data[l];
  barrier(CLK_LOCAL_MEM_FENCE);
  update_local(cells);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (l < 7) data[l] = cells[l];
}
