// get_group_id in one, two and three dimensions. Each work-item stores its group's coordinates as
// the decimal digits "zyx".

/*!
[config]
name: get_group_id
clc_version_min: 11
kernel_name: group_id

[test]
name: 1D, four groups of three
dimensions: 1
global_size: 12 0 0
local_size: 3 0 0
arg_out: 0 buffer uint[12] 0 0 0 1 1 1 2 2 2 3 3 3

[test]
name: 1D, a single group
dimensions: 1
global_size: 3 0 0
local_size: 3 0 0
arg_out: 0 buffer uint[3] 0 0 0

[test]
name: 1D, groups of one
dimensions: 1
global_size: 5 0 0
local_size: 1 0 0
arg_out: 0 buffer uint[5] 0 1 2 3 4

[test]
name: 1D, a global offset does not move the groups
dimensions: 1
global_size: 6 0 0
local_size: 3 0 0
global_offset: 7 0 0
arg_out: 0 buffer uint[6] 0 0 0 1 1 1

[test]
name: 2D
dimensions: 2
global_size: 6 6 0
local_size: 3 2 0
arg_out: 0 buffer uint[36] \
     0  0  0  1  1  1 \
     0  0  0  1  1  1 \
    10 10 10 11 11 11 \
    10 10 10 11 11 11 \
    20 20 20 21 21 21 \
    20 20 20 21 21 21

[test]
name: 3D
dimensions: 3
global_size: 4 3 4
local_size: 2 1 2
arg_out: 0 buffer uint[48] \
      0   0   1   1  10  10  11  11  20  20  21  21 \
      0   0   1   1  10  10  11  11  20  20  21  21 \
    100 100 101 101 110 110 111 111 120 120 121 121 \
    100 100 101 101 110 110 111 111 120 120 121 121
!*/

kernel void group_id(global uint *out) {
  size_t x = get_global_id(0) - get_global_offset(0);
  size_t y = get_global_id(1) - get_global_offset(1);
  size_t z = get_global_id(2) - get_global_offset(2);
  size_t i = (z * get_global_size(1) + y) * get_global_size(0) + x;
  out[i] = 100 * get_group_id(2) + 10 * get_group_id(1) + get_group_id(0);
}
