// Each work-item has its own private arrays, which it may index with values known only at run time.

/*!
[config]
name: Private memory
global_size: 4 0 0
local_size: 4 0 0

[test]
name: sorting an array
kernel_name: sort
arg_in: 0 buffer int[20] \
     5  4  3  2  1 \
     1  2  3  4  5 \
     7 -7  0  7 -1 \
    30 10 50 20 40
arg_out: 0 buffer int[20] \
     1  2  3  4  5 \
     1  2  3  4  5 \
    -7 -1  0  7  7 \
    10 20 30 40 50

[test]
name: initialisers apply afresh to each work-item
kernel_name: initialised
arg_in: 1 buffer int[4] 0 2 3 5
arg_out: 0 buffer int[24] \
    101 2   3   0 0   0 \
      1 2 103   0 0   0 \
      1 2   3 100 0   0 \
      1 2   3   0 0 100

[test]
name: union members share their storage
kernel_name: punning
arg_in: 1 buffer float[4] 1 -2 0.75 10
arg_out: 0 buffer uint[4] 0x3f800000 0xc0000000 0x3f400000 0x41200000
!*/

kernel void sort(global int *rows) {
  global int *row = rows + 5 * get_global_id(0);
  int sorted[5];
  for (int n = 0; n < 5; n++) {
    int k = n;
    for (; k > 0 && sorted[k - 1] > row[n]; k--) sorted[k] = sorted[k - 1];
    sorted[k] = row[n];
  }
  for (int n = 0; n < 5; n++) row[n] = sorted[n];
}

kernel void initialised(global int *out, global const int *index) {
  size_t i = get_global_id(0);
  int values[6] = {1, 2, 3};
  private int *p = values + index[i];
  *p += 100;
  for (int k = 0; k < 6; k++) out[6 * i + k] = values[k];
}

kernel void punning(global uint *out, global const float *in) {
  union {
    float value;
    uint bits;
  } u;
  u.value = in[get_global_id(0)];
  out[get_global_id(0)] = u.bits;
}
