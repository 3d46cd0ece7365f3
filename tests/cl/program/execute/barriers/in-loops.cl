// Barriers inside loops: a tree reduction, a prefix sum, and a trip count that differs by group.

/*!
[config]
name: Barriers in loops
global_size: 16 0 0
local_size: 8 0 0

[test]
name: reduction in groups of 8
kernel_name: reduce
arg_in: 1 buffer int[16] -39 -2 35 -29 8 45 -19 18 -46 -9 28 -36 1 38 -26 11
arg_out: 0 buffer int[2] 17 -39

[test]
name: reduction in groups of 64
kernel_name: reduce
global_size: 192 0 0
local_size: 64 0 0
arg_in: 1 buffer int[192] repeat 1 20 300
arg_out: 0 buffer int[3] 6742 6761 7041

[test]
name: inclusive scan
kernel_name: scan
arg_in: 0 buffer int[16] \
    -39 -2 35 -29 8 45 -19 18 \
    -46 -9 28 -36 1 38 -26 11
arg_out: 0 buffer int[16] \
    -39 -41  -6 -35 -27  18  -1  17 \
    -46 -55 -27 -63 -62 -24 -50 -39

[test]
name: each group rotates a different number of times
kernel_name: rotate_left
global_size: 24 0 0
arg_in: 1 buffer int[3] 3 0 9
arg_out: 0 buffer int[24] \
    3 4 5 6 7 0 1 2 \
    0 1 2 3 4 5 6 7 \
    1 2 3 4 5 6 7 0
!*/

kernel void reduce(global int *sums, global const int *in) {
  local int partial[64];
  size_t l = get_local_id(0);
  partial[l] = in[get_global_id(0)];
  for (size_t stride = get_local_size(0) / 2; stride > 0; stride /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (l < stride) partial[l] += partial[l + stride];
  }
  if (l == 0) sums[get_group_id(0)] = partial[0];
}

kernel void scan(global int *data) {
  local int partial[8];
  size_t l = get_local_id(0);
  int sum = data[get_global_id(0)];
  for (size_t distance = 1; distance < 8; distance *= 2) {
    partial[l] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (l >= distance) sum += partial[l - distance];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  data[get_global_id(0)] = sum;
}

kernel void rotate_left(global int *out, global const int *steps) {
  local int ring[8];
  size_t l = get_local_id(0);
  int value = l;
  for (int n = steps[get_group_id(0)]; n > 0; n--) {
    ring[l] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    value = ring[(l + 1) % 8];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = value;
}
