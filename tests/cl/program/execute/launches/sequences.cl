// What one launch writes, the next one reads, whatever their kernels and sizes.

/*!
[config]
name: Several launches
clc_version_min: 11

[test]
name: a sum in two passes
kernel_name: sum_groups
timeout: 120
buffer: values int[64] series 1
buffer: partial int[4]
buffer: total int[1]

[launch]
global_size: 64
local_size: 16
arg_in: 0 partial
arg_in: 1 values
arg_in: 2 local int[16]
check: partial 136 392 648 904

[launch]
global_size: 4
local_size: 4
arg_in: 0 total
arg_in: 1 partial
arg_in: 2 local int[4]
check: total 2080
check: values series 1

[test]
name: two buffers change places
kernel_name: add_left
global_size: 5
buffer: front int[5] 1 0 0 0 0
buffer: back int[5]

[launch]
arg_in: 0 back
arg_in: 1 front
check: back 1 1 0 0 0

[launch]
arg_in: 0 front
arg_in: 1 back

[launch]
arg_in: 0 back
arg_in: 1 front
check: front 1 2 1 0 0
check: back 1 3 3 1 0

[test]
name: an offset lasts for one launch
kernel_name: mark
buffer: cells int[6] repeat 0

[launch]
global_size: 2
global_offset: 3
arg_in: 0 cells
arg_in: 1 int 10
check: cells 0 0 0 12 12 0

[launch]
global_size: 4
arg_in: 0 cells
arg_in: 1 int 100
check: cells 104 104 104 116 12 0
!*/

kernel void sum_groups(global int *sums, global const int *in, local int *shared) {
  shared[get_local_id(0)] = in[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) != 0) return;
  int sum = 0;
  for (size_t k = 0; k < get_local_size(0); k++) sum += shared[k];
  sums[get_group_id(0)] = sum;
}

kernel void add_left(global int *out, global const int *in) {
  size_t i = get_global_id(0);
  out[i] = in[i] + (i > 0 ? in[i - 1] : 0);
}

kernel void mark(global int *cells, int amount) {
  cells[get_global_id(0)] += amount + get_global_size(0);
}
