// For a dimension index of get_work_dim() or more, sizes and counts are 1; ids and offsets are 0.

/*!
[config]
name: Dimension index out of range
clc_version_min: 11
dimensions: 1
global_size: 4 0 0
local_size: 2 0 0
global_offset: 5 0 0

[test]
name: ids of dimension 1
kernel_name: ids
arg_in: 1 uint 1
arg_out: 0 buffer uint4[4] repeat 0 0 0 0

[test]
name: ids of dimension 2
kernel_name: ids
arg_in: 1 uint 2
arg_out: 0 buffer uint4[4] repeat 0 0 0 0

[test]
name: ids of dimension 3
kernel_name: ids
arg_in: 1 uint 3
arg_out: 0 buffer uint4[4] repeat 0 0 0 0

[test]
name: ids of dimension 4294967295
kernel_name: ids
arg_in: 1 uint 4294967295
arg_out: 0 buffer uint4[4] repeat 0 0 0 0

[test]
name: sizes of dimension 1
kernel_name: sizes
arg_in: 1 uint 1
arg_out: 0 buffer uint3[4] repeat 1 1 1

[test]
name: sizes of dimension 2
kernel_name: sizes
arg_in: 1 uint 2
arg_out: 0 buffer uint3[4] repeat 1 1 1

[test]
name: sizes of dimension 3
kernel_name: sizes
arg_in: 1 uint 3
arg_out: 0 buffer uint3[4] repeat 1 1 1

[test]
name: sizes of dimension 4294967295
kernel_name: sizes
arg_in: 1 uint 4294967295
arg_out: 0 buffer uint3[4] repeat 1 1 1
!*/

kernel void ids(global uint4 *out, uint d) {
  out[get_global_id(0) - get_global_offset(0)] =
      (uint4)(get_global_id(d), get_local_id(d), get_group_id(d), get_global_offset(d));
}

kernel void sizes(global uint3 *out, uint d) {
  out[get_global_id(0) - get_global_offset(0)] =
      (uint3)(get_global_size(d), get_local_size(d), get_num_groups(d));
}
