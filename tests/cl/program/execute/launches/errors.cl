// A launch that breaks a rule gives the error that the specification names, and runs nothing.

/*!
[config]
name: Refused launches
clc_version_max: 12  # later versions allow groups of unequal size
kernel_name: fill
global_size: 6

[test]
name: a local size that does not divide the global size
local_size: 4
expect_error: CL_INVALID_WORK_GROUP_SIZE
arg_in: 0 buffer int[8] repeat 0
arg_in: 1 int 9
arg_out: 0 buffer int[8] repeat 0

[test]
name: a local size that no device has
global_size: 16777216
local_size: 16777216
expect_error: CL_INVALID_WORK_GROUP_SIZE CL_INVALID_WORK_ITEM_SIZE
arg_in: 0 buffer int[8] repeat 0
arg_in: 1 int 9
arg_out: 0 buffer int[8] repeat 0

[test]
name: a local size other than the required one
kernel_name: fill_in_threes
local_size: 2
expect_error: CL_INVALID_WORK_GROUP_SIZE
arg_in: 0 buffer int[8] repeat 0
arg_out: 0 buffer int[8] repeat 0

[test]
name: an argument that is not set
expect_error: CL_INVALID_KERNEL_ARGS
arg_in: 0 buffer int[8] repeat 0
arg_out: 0 buffer int[8] repeat 0

[test]
name: an argument of the wrong size
expect_error: CL_INVALID_ARG_SIZE
arg_in: 0 buffer int[8] repeat 0
arg_in: 1 short 9

[test]
name: a function that is not a kernel
kernel_name: slot
expect_error: CL_INVALID_KERNEL_NAME

[test]
name: a refusal does not harm the next launch
buffer: cells int[8] repeat 0

[launch]
local_size: 5
expect_error: CL_INVALID_WORK_GROUP_SIZE
arg_in: 0 cells
arg_in: 1 int 9
check: cells repeat 0

[launch]
local_size: 3
arg_in: 0 cells
arg_in: 1 int 4
check: cells 4 4 4 4 4 4 0 0
!*/

size_t slot(void) { return get_global_id(0) % 8; }

kernel void fill(global int *out, int value) { out[slot()] = value; }

kernel __attribute__((reqd_work_group_size(3, 1, 1))) void fill_in_threes(global int *out) {
  out[slot()] = 3;
}
