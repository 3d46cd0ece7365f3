// work_group_all and work_group_any, which take and return any value but zero as true.

/*!
[config]
clc_version_min: 30
require_device_features: work_group_collective_functions

# The groups have no true value, only the first, only the last, all but one, all, and all with no
# bit in common.
[test]
matrix: F RESULTS = all "0 0 0 0 1 1", any "0 1 1 1 1 1"
name: work_group_${F}
kernel_name: vote_${F}
global_size: 30
local_size: 5
arg_out: 0 buffer int[30] repeat ${RESULTS}
arg_in:  1 buffer int[30] 0 0 0 0 0  256 0 0 0 0  0 0 0 0 0x80000000 \
  1 1 0 1 1  1 1 1 1 1  1 2 4 -8 256
!*/

#define VOTE(name)                                                    \
  kernel void vote_##name(global int *out, global const int *in) {    \
    size_t i = get_local_id(0) * get_num_groups(0) + get_group_id(0); \
    out[i] = work_group_##name(in[get_global_id(0)]) != 0;            \
  }

VOTE(all)
VOTE(any)
