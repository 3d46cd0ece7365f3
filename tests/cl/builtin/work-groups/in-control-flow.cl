// Work-group functions one after another and in a loop, where a driver reuses its scratch memory.

/*!
[config]
clc_version_min: 30
require_device_features: work_group_collective_functions
global_size: 8
local_size: 4

[test]
name: one after another
kernel_name: chain
arg_in:  1 buffer int[8] 3 -1 4 1  50 90 -20 60
arg_out: 0 buffer int4[8] {7, 3, 0, 6} {7, 2, 3, 6} {7, 6, 5, 6} {7, 7, 11, 6} \
  {180, 50, 0, 120} {180, 140, 50, 120} {180, 120, 190, 120} {180, 180, 310, 120}

[test]
name: in a loop whose length differs between groups
kernel_name: scan_again
arg_in:  0 buffer int[8] repeat 1
arg_out: 0 buffer int[8] 1 3 6 10  1 4 10 20
!*/

kernel void chain(global int4 *out, global const int *in) {
  int value = in[get_global_id(0)];
  int sum = work_group_reduce_add(value);
  int running = work_group_scan_inclusive_add(value);
  int second_order = work_group_scan_exclusive_add(running);
  out[get_global_id(0)] = (int4)(sum, running, second_order, work_group_broadcast(running, 2));
}

kernel void scan_again(global int *data) {
  int value = data[get_global_id(0)];
  for (size_t round = 0; round < get_group_id(0) + 2; round++)
    value = work_group_scan_inclusive_add(value);
  data[get_global_id(0)] = value;
}
