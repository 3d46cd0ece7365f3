// A local argument has all the memory that the host asks for, aligned for its type.

/*!
[config]
name: Local arguments
clc_version_min: 11
global_size: 16
local_size: 8

[test]
name: one vector for each work-item
kernel_name: reverse
arg_in: 1 buffer uint2[16] series 0
arg_in: 2 local uint2[8]
arg_in: 3 uint 8
arg_out: 0 buffer uint2[16] series 0

[test]
name: 24 KiB
kernel_name: reverse
arg_in: 1 buffer uint2[6144] random seed 24
arg_in: 2 local uint2[3072]
arg_in: 3 uint 3072
arg_out: 0 buffer uint2[6144] random seed 24

[test]
name: odd sizes neither overlap nor misalign what follows
kernel_name: three
arg_in: 2 local uchar[9]
arg_in: 3 local float16[8]
arg_in: 4 local short[1001]
arg_out: 0 buffer int[16] \
     777  666  555  444  333  222 111   0 \
    1665 1554 1443 1332 1221 1110 999 888
arg_out: 1 buffer int[16] repeat 0
!*/

// Reverses the group's part on the way in and again on the way out, so that another work-item reads
// each element.
kernel void reverse(global uint2 *out, global const uint2 *in, local uint2 *staged, uint count) {
  size_t first = count * get_group_id(0), last = first + count - 1;
  for (size_t k = get_local_id(0); k < count; k += 8) {
    staged[k].x = in[last - k].y;
    staged[k].y = in[last - k].x;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t k = get_local_id(0); k < count; k += 8) out[first + k] = staged[count - 1 - k].yx;
}

kernel void three(global int *out, global int *misalignment, local uchar *ones, local float16 *tens,
                  local short *hundreds) {
  int i = get_global_id(0), l = get_local_id(0);
  ones[8 - l] = i;
  tens[l] = (float16)(10 * i);
  hundreds[1000 - l] = 100 * i;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = ones[1 + l] + (int)tens[7 - l].s0 + hundreds[993 + l];
  // Volatile, or the compiler would assume the answer.
  volatile size_t address = (size_t)tens;
  misalignment[i] = address % sizeof(float16);
}
