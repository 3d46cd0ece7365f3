// The shape of a launch, as its last work-item sees it. A dimension that the launch does not use
// has size 1 and offset 0.

/*!
[config]
name: Launch sizes
clc_version_min: 11
kernel_name: sizes

[test]
name: 1D
dimensions: 1
global_size: 35 0 0
local_size: 7 0 0
arg_out: 0 buffer uint[1] 1
arg_out: 1 buffer uint[12] \
    35 1 1 \  # global size
     7 1 1 \  # local size
     5 1 1 \  # groups
     0 0 0    # offset

[test]
name: 1D with more than 65535 groups
dimensions: 1
global_size: 490000 0 0
local_size: 7 0 0
arg_out: 0 buffer uint[1] 1
arg_out: 1 buffer uint[12] \
    490000 1 1 \  # global size
         7 1 1 \  # local size
     70000 1 1 \  # groups
         0 0 0    # offset

[test]
name: 2D with an offset
dimensions: 2
global_size: 8 15 0
local_size: 4 3 0
global_offset: 100000 9 0
arg_out: 0 buffer uint[1] 2
arg_out: 1 buffer uint[12] \
         8 15 1 \  # global size
         4  3 1 \  # local size
         2  5 1 \  # groups
    100000  9 0    # offset

[test]
name: 3D with an offset
dimensions: 3
global_size: 10 18 28
local_size: 2 3 4
global_offset: 11 12 13
arg_out: 0 buffer uint[1] 3
arg_out: 1 buffer uint[12] \
    10 18 28 \  # global size
     2  3  4 \  # local size
     5  6  7 \  # groups
    11 12 13    # offset
!*/

kernel void sizes(global uint *work_dim, global uint *out) {
  for (uint d = 0; d < get_work_dim(); d++) {
    if (get_global_id(d) != get_global_offset(d) + get_global_size(d) - 1) return;
  }
  *work_dim = get_work_dim();
  for (uint d = 0; d < 3; d++) {
    out[d] = get_global_size(d);
    out[3 + d] = get_local_size(d);
    out[6 + d] = get_num_groups(d);
    out[9 + d] = get_global_offset(d);
  }
}
