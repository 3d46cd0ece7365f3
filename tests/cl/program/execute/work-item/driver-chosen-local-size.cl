// When the driver chooses the local size, every work-item still runs exactly once and the
// work-item functions agree with each other.

/*!
[config]
name: Local size chosen by the driver
clc_version_min: 11
clc_version_max: 12  # later versions allow groups of unequal size
kernel_name: consistent
local_size: NULL

[test]
name: 1D, a prime size
dimensions: 1
global_size: 97 0 0
arg_in: 0 buffer int[97] repeat 10
arg_out: 0 buffer int[97] repeat 11

[test]
name: 2D with an offset
dimensions: 2
global_size: 20 6 0
global_offset: 3 50 0
arg_in: 0 buffer int[120] repeat 10
arg_out: 0 buffer int[120] repeat 11

[test]
name: 3D
dimensions: 3
global_size: 8 5 3
arg_in: 0 buffer int[120] repeat 10
arg_out: 0 buffer int[120] repeat 11
!*/

kernel void consistent(global int *visits) {
  bool ok = true;
  size_t i = 0;
  for (uint d = 0; d < get_work_dim(); d++) {
    size_t position = get_global_id(d) - get_global_offset(d);
    ok = ok && get_local_id(d) < get_local_size(d);
    ok = ok && get_num_groups(d) * get_local_size(d) == get_global_size(d);
    ok = ok && get_group_id(d) * get_local_size(d) + get_local_id(d) == position;
    i = i * get_global_size(d) + position;
  }
  visits[i] += ok ? 1 : -100;
}
