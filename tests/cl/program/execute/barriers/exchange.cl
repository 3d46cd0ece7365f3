// After a barrier, a work-item sees what the rest of its group wrote and keeps its own state.

/*!
[config]
name: Exchanges across a barrier
global_size: 16 0 0
local_size: 8 0 0

[test]
name: reversal through local memory
kernel_name: reverse_local
arg_in: 0 buffer int[16] 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
arg_out: 0 buffer int[16] 8 7 6 5 4 3 2 1  16 15 14 13 12 11 10 9

[test]
name: reversal in place in global memory
kernel_name: reverse_global
arg_in: 0 buffer int[16] 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
arg_out: 0 buffer int[16] 8 7 6 5 4 3 2 1  16 15 14 13 12 11 10 9

[test]
name: a barrier in a function that only some groups call
kernel_name: conditional
arg_in: 0 buffer int[16] 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
arg_out: 0 buffer int[16] \
    101  202  303  404  505  606  707  808 \
    910 1011 1112 1213 1314 1415 1516 1609

[test]
name: 2D transposition of each tile
kernel_name: transpose
dimensions: 2
global_size: 6 6 0
local_size: 3 3 0
arg_in: 0 buffer int[36] \
    10 11 12 13 14 15 \
    20 21 22 23 24 25 \
    30 31 32 33 34 35 \
    40 41 42 43 44 45 \
    50 51 52 53 54 55 \
    60 61 62 63 64 65
arg_out: 0 buffer int[36] \
    10 20 30 13 23 33 \
    11 21 31 14 24 34 \
    12 22 32 15 25 35 \
    40 50 60 43 53 63 \
    41 51 61 44 54 64 \
    42 52 62 45 55 65
!*/

kernel void reverse_local(global int *data) {
  local int shared[8];
  size_t l = get_local_id(0);
  shared[l] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = shared[7 - l];
}

kernel void reverse_global(global int *data) {
  global int *group = data + 8 * get_group_id(0);
  size_t l = get_local_id(0);
  int value = group[l];
  barrier(CLK_GLOBAL_MEM_FENCE);
  group[7 - l] = value;
}

int from_next(local int *shared, int value) {
  size_t l = get_local_id(0);
  shared[l] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  return shared[(l + 1) % 8];
}

kernel void conditional(global int *data) {
  local int shared[8];
  int own = data[get_global_id(0)];
  int other = own;
  if (get_group_id(0) == 1) other = from_next(shared, own);
  data[get_global_id(0)] = 100 * own + other;
}

kernel void transpose(global int *data) {
  local int tile[3][3];
  size_t x = get_local_id(0), y = get_local_id(1);
  size_t i = get_global_id(1) * get_global_size(0) + get_global_id(0);
  tile[y][x] = data[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[i] = tile[x][y];
}
