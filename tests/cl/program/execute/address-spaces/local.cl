// Local memory is shared within a group and separate between groups, whether the kernel declares it
// or receives it as an argument.

/*!
[config]
name: Local memory
clc_version_min: 11
global_size: 12 0 0
local_size: 4 0 0

[test]
name: each group has its own variable
kernel_name: broadcast
arg_in: 1 buffer int[3] 11 22 33
arg_out: 0 buffer int[12] 11 11 11 11  22 22 22 22  33 33 33 33

[test]
name: arrays of different types do not overlap
kernel_name: several_arrays
arg_out: 0 buffer int[12] \
     333  222 111   0 \
     777  666 555 444 \
    1221 1110 999 888

[test]
name: arguments overlap neither each other nor a declared array
kernel_name: arguments
arg_in: 1 int4 NULL  # local memory of the size of an int4
arg_in: 2 int4 NULL
arg_out: 0 buffer int3[12] \
    101 201 301 102 202 302 103 203 303 100 200 300 \
    105 205 305 106 206 306 107 207 307 104 204 304 \
    109 209 309 110 210 310 111 211 311 108 208 308
!*/

kernel void broadcast(global int *out, global const int *in) {
  local int value;
  if (get_local_id(0) == 2) value = in[get_group_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = value;
}

kernel void several_arrays(global int *out) {
  local uchar ones[5];
  local float4 tens[4];
  local short hundreds[4];
  int id = get_global_id(0);
  size_t l = get_local_id(0);
  ones[l] = id;
  tens[l] = (float4)(10 * id);
  hundreds[l] = 100 * id;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = ones[3 - l] + (int)tens[3 - l].w + hundreds[3 - l];
}

kernel void arguments(global int3 *out, local int *first, local int *second) {
  local int declared[4];
  int id = get_global_id(0);
  size_t l = get_local_id(0);
  first[l] = 100 + id;
  second[l] = 200 + id;
  declared[l] = 300 + id;
  barrier(CLK_LOCAL_MEM_FENCE);
  size_t next = (l + 1) % 4;
  out[id] = (int3)(first[next], second[next], declared[next]);
}
