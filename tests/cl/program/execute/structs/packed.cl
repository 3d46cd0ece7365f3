// Packed structures, whose wide fields lie at odd addresses, in every address space and as
// arguments by value.

/*!
[config]
name: Packed structures
clc_version_min: 11
struct: Reading packed { char unit; long stamp; ushort2 range; float level; }
struct: Journal { uchar count; Reading entries[2]; int sum; }
global_size: 3

[test]
name: in global memory
kernel_name: in_global
arg_in: 0 buffer Reading[3] \
    { 1, 0x01020304ffffffff, {100,   200},  0.5} \
    {-2, 0x1112131415161718, {300,   400}, -8} \
    { 3,                 -1, {  0, 65535},  1e6}
arg_out: 0 buffer Reading[3] \
    {-1, 0x0102030500000000, {  200, 100},  0.25} \
    { 2, 0x1112131415161719, {  400, 300}, -4} \
    {-3,                  0, {65535,   0},  5e5}
arg_out: 1 buffer int[3] 17 34 51

[test]
name: by value, between narrow arguments
kernel_name: by_value
global_size: 1
arg_in: 1 char 5
arg_in: 2 Reading 70 0x7172737475767778 {0xa1a2, 0xb1b2} 13
arg_in: 3 char 6
arg_out: 0 buffer Reading[1] -59 0x7172737475767779 {0xb1b2, 0xa1a2} 6.5

[test]
name: from a constant argument through local memory
kernel_name: through_local
local_size: 3
arg_in: 1 buffer Reading[3] \
    {1, 0x1a1b1c1d1e1f1011, {12, 13}, 1.5} \
    {2, 0x2a2b2c2d2e2f2021, {22, 23}, 2.5} \
    {3, 0x3a3b3c3d3e3f3031, {32, 33}, 3.5}
arg_out: 0 buffer Reading[3] \
    {2, 0x2a2b2c2d2e2f2021, {22, 23}, 2.5} \
    {3, 0x3a3b3c3d3e3f3031, {32, 33}, 3.5} \
    {1, 0x1a1b1c1d1e1f1011, {12, 13}, 1.5}

[test]
name: from a constant table through private memory
kernel_name: from_table
arg_in: 1 buffer int[3] 1 0 1
arg_out: 0 buffer Reading[3] \
    { 9,       -0x123456788f, {   8,    7}, -32} \
    {-4, 0x0a0b0c0d0e0f0103, {6000, 5000},   1.5} \
    { 9,       -0x123456788f, {   8,    7}, -32}

[test]
name: inside a structure that is not packed
kernel_name: nested
global_size: 2
arg_in: 0 buffer Journal[2] \
    {2, {{1, 1000, {10, 20}, 0.5}, {2, 2000, {30, 40}, 1.5}}, 0} \
    {1, {{3, 3000, {50, 60}, 2.5}, {4, 4000, {70, 80}, 3.5}}, 7}
arg_out: 0 buffer Journal[2] \
    {2, {{1, 1000, {10, 20}, 0.5}, {2, 2000, {30, 40}, 1.5}}, 3063} \
    {1, {{3, 3000, {50, 60}, 2.5}, {4, 4000, {70, 80}, 3.5}}, 3070}
!*/

typedef struct __attribute__((packed)) {
  char unit;
  long stamp;
  ushort2 range;
  float level;
} Reading;

typedef struct {
  uchar count;
  Reading entries[2];
  int sum;
} Journal;

#define CHANGE(r)       \
  r.unit = -r.unit;     \
  r.stamp += 1;         \
  r.range = r.range.yx; \
  r.level *= 0.5f

constant Reading table[2] = {{4, 0x0a0b0c0d0e0f0102, (ushort2)(5000, 6000), 3.0f},
                             {-9, -0x1234567890, (ushort2)(7, 8), -64.0f}};

kernel void in_global(global Reading *readings, global int *ends) {
  size_t i = get_global_id(0);
  CHANGE(readings[i]);
  ends[i] = (global char *)&readings[i + 1] - (global char *)readings;
}

kernel void by_value(global Reading *out, char before, Reading in, char after) {
  CHANGE(in);
  in.unit += before + after;
  *out = in;
}

kernel void through_local(global Reading *out, constant Reading *in) {
  local Reading shared[3];
  size_t i = get_local_id(0);
  shared[i] = in[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = shared[(i + 1) % 3];
}

kernel void from_table(global Reading *out, global const int *index) {
  size_t i = get_global_id(0);
  Reading copies[2] = {table[0], table[1]};
  CHANGE(copies[index[i]]);
  out[i] = copies[index[i]];
}

kernel void nested(global Journal *journals) {
  global Journal *j = journals + get_global_id(0);
  for (int k = 0; k < j->count; k++) {
    j->sum += j->entries[k].unit + j->entries[k].stamp + j->entries[k].range.y;
  }
}
