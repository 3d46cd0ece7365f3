// Asynchronous copies between global and local memory, each group with a part of its own.

/*!
[config]
name: Asynchronous copies
clc_version_min: 11
global_size: 8
local_size: 4

[test]
name: bytes to local memory, more than there are work-items
kernel_name: into_local
arg_in: 1 buffer char[56] series -20 3
arg_in: 2 local char[28]
arg_in: 3 int 7
arg_out: 0 buffer char[56] series -19 3

[test]
name: vectors to global memory
kernel_name: into_global
arg_out: 0 buffer int2[8] {3, -3} {2, -2} {1, -1} {0, 0}  {7, -7} {6, -6} {5, -5} {4, -4}

[test]
name: two strided copies that share an event
kernel_name: strided
arg_in: 1 buffer float[16] series 1
arg_out: 0 buffer float[8] 2 12 30 56 90 132 182 240
!*/

kernel void into_local(global char *out, global const char *in, local char *staged, int each) {
  size_t count = each * get_local_size(0), first = count * get_group_id(0);
  event_t copied = async_work_group_copy(staged, in + first, count, 0);
  wait_group_events(1, &copied);
  for (size_t k = get_local_id(0); k < count; k += get_local_size(0)) {
    out[first + k] = staged[k] + 1;
  }
}

kernel void into_global(global int2 *out) {
  local int2 staged[4];
  int i = get_global_id(0);
  staged[3 - get_local_id(0)] = (int2)(i, -i);
  barrier(CLK_LOCAL_MEM_FENCE);
  event_t copied = async_work_group_copy(out + 4 * get_group_id(0), staged, 4, 0);
  wait_group_events(1, &copied);
}

kernel void strided(global float *out, global const float *in) {
  local float even[4], odd[4];
  global const float *part = in + 8 * get_group_id(0);
  event_t copied = async_work_group_strided_copy(even, part, 4, 2, 0);
  copied = async_work_group_strided_copy(odd, part + 1, 4, 2, copied);
  wait_group_events(1, &copied);
  out[get_global_id(0)] = even[get_local_id(0)] * odd[get_local_id(0)];
}
