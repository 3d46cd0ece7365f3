// Constant memory, as kernel arguments and as program-scope data, read at indices that only the
// launch decides.

/*!
[config]
name: Constant memory
global_size: 4 0 0
local_size: 4 0 0

[test]
name: arguments
kernel_name: arguments
arg_in: 1 buffer float4[2] 1 2 3 4  -10 -20 -30 -40
arg_in: 2 buffer uchar[4] 1 0 0 1
arg_out: 0 buffer float[4] -41 5 5 -41

[test]
name: program-scope scalars, arrays, structures and strings
kernel_name: program_scope
arg_out: 0 buffer int[20] \
    700 701 702 703 \  # scalar
      2   7   3   0 \  # 2D array, partly initialised
     -5  -6  -7  -8 \  # vector in a structure
     65  66  67  68 \  # char in a structure
    112 105 103   0    # string

[test]
name: one pointer reaches an argument or program-scope data
kernel_name: either
arg_in: 1 buffer int[2] 40 41
arg_out: 0 buffer int[4] 2 40 3 41
!*/

typedef struct {
  char letter;
  int2 point;
} Entry;

constant int base = 700;
constant int table[2][3] = {{2, 3, 5}, {7}};
constant Entry entries[] = {
    {'A', (int2)(1, -5)}, {'B', (int2)(2, -6)}, {'C', (int2)(3, -7)}, {'D', (int2)(4, -8)}};
constant char word[] = "pig";

kernel void arguments(global float *out, constant float4 *rows, constant uchar *index) {
  size_t i = get_global_id(0);
  float4 row = rows[index[i]];
  out[i] = row.w + (row.x < 0 ? -1 : row.x);
}

kernel void program_scope(global int *out) {
  size_t i = get_global_id(0);
  out[i] = base + i;
  out[4 + i] = table[i % 2][i / 2];
  out[8 + i] = entries[i].point.y;
  out[12 + i] = entries[i].letter;
  out[16 + i] = word[i];
}

kernel void either(global int *out, constant int *argument) {
  size_t i = get_global_id(0);
  constant int *p = (i & 1) ? argument : table[0];
  out[i] = p[i / 2];
}
