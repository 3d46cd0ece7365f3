// A header, a source and a library from files, with a barrier and local memory across the link.

/*!
[config]
name: Linking files
clc_version_min: 12
headers: group.h
link_sources: group-sum.inc
link_library: group-sync.inc

[test]
name: a barrier in a library
kernel_name: share_of_group
global_size: 8
local_size: 4
arg_in: 1 buffer int[8] 1 2 3 4  50 60 70 80
arg_out: 0 buffer int[8] 9 8 7 6  210 200 190 180
!*/

#include "group.h"

kernel void share_of_group(global int *others, global const int *in) {
  local int shared[GROUP_SIZE];
  size_t i = get_global_id(0);
  others[i] = group_sum(shared, in[i]) - in[i];
}
