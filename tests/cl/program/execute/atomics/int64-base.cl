// The 64-bit base atomics on global and local memory. Every result needs both halves of its cell,
// and none depends on the order of the work-items.

/*!
[config]
name: 64-bit base atomics
require_device_extensions: cl_khr_int64_base_atomics
global_size: 16 0 0

[test]
name: global memory
kernel_name: in_global
local_size: 4 0 0
arg_in: 0 buffer ulong[8] \
    0x0000000000000001 0x0000010000000000 0x00000000fffffff8 0x0000000100000007 \
    0x0000000200000000 0x0000000500000005 0x0000000000000000 0x0000000600000005
arg_out: 0 buffer ulong[8] \
    0x0000001800000001 \  # add
    0x000000e800000000 \  # sub
    0x0000000100000008 \  # inc
    0x00000000fffffff7 \  # dec
    0x0000000700000007 \  # xchg
    0x0000000900000009 \  # cmpxchg
    0x0000000000000101 \  # one winner each for xchg and cmpxchg
    0x0000000600000005    # cmpxchg where only the low halves match

[test]
name: local memory
kernel_name: in_local
local_size: 16 0 0
arg_in: 0 buffer ulong[8] \
    0x0000000000000001 0x0000010000000000 0x00000000fffffff8 0x0000000100000007 \
    0x0000000200000000 0x0000000500000005 0x0000000000000000 0x0000000600000005
arg_out: 0 buffer ulong[8] \
    0x0000001800000001 \  # add
    0x000000e800000000 \  # sub
    0x0000000100000008 \  # inc
    0x00000000fffffff7 \  # dec
    0x0000000700000007 \  # xchg
    0x0000000900000009 \  # cmpxchg
    0x0000000000000101 \  # one winner each for xchg and cmpxchg
    0x0000000600000005    # cmpxchg where only the low halves match
!*/

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

#define DEFINE_UPDATE(SPACE)                                                    \
  void update_##SPACE(volatile SPACE ulong *cells) {                            \
    atom_add(&cells[0], 0x180000000UL);                                         \
    atom_sub(&cells[1], 0x180000000UL);                                         \
    atom_inc(&cells[2]);                                                        \
    atom_dec(&cells[3]);                                                        \
    if (atom_xchg(&cells[4], 0x700000007UL) == 0x200000000UL)                   \
      atom_add(&cells[6], 0x100UL);                                             \
    if (atom_cmpxchg(&cells[5], 0x500000005UL, 0x900000009UL) == 0x500000005UL) \
      atom_inc(&cells[6]);                                                      \
    atom_cmpxchg(&cells[7], 0x500000005UL, 0x900000009UL);                      \
  }

DEFINE_UPDATE(global)
DEFINE_UPDATE(local)

kernel void in_global(global ulong *data) { update_global(data); }

kernel void in_local(global ulong *data) {
  local ulong cells[8];
  size_t l = get_local_id(0);
  if (l < 8) cells[l] = data[l];
  barrier(CLK_LOCAL_MEM_FENCE);
  update_local(cells);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (l < 8) data[l] = cells[l];
}
