// Function calls: nesting, results through pointers, structures by value, and a kernel as callee.

/*!
[config]
name: Function calls
global_size: 4 0 0
local_size: 4 0 0

[test]
name: nested calls and pointer results
kernel_name: nested
arg_in: 1 buffer int[4] 0 59 3725 86399
arg_out: 0 buffer int3[4] 0 0 0  0 0 59  1 2 5  23 59 59

[test]
name: a structure is copied in and out
kernel_name: by_value
arg_in: 1 int 10
arg_out: 0 buffer int4[4] \
    0 30 1 41 \
    1 30 2 42 \
    2 30 3 43 \
    3 30 4 44

[test]
name: a kernel calls a kernel
kernel_name: caller
arg_in: 0 buffer int[4] 1 2 3 4
arg_out: 0 buffer int[4] 30 71 112 153
!*/

int divide_by_60(int n, int *rest) {
  *rest = n % 60;
  return n / 60;
}

int3 to_clock(int n) {
  int minutes, seconds;
  int hours = divide_by_60(divide_by_60(n, &seconds), &minutes);
  return (int3)(hours, minutes, seconds);
}

kernel void nested(global int3 *out, global const int *in) {
  out[get_global_id(0)] = to_clock(in[get_global_id(0)]);
}

typedef struct {
  char tag;
  int values[3];
} Record;

Record advance(Record r) {
  r.tag++;
  r.values[2] += r.values[0] + r.tag;
  return r;
}

kernel void by_value(global int4 *out, int n) {
  Record before = {(char)get_global_id(0), {n, 2 * n, 3 * n}};
  Record after = advance(before);
  out[get_global_id(0)] = (int4)(before.tag, before.values[2], after.tag, after.values[2]);
}

kernel void callee(global int *v, int factor) {
  size_t i = get_global_id(0);
  v[i] = v[i] * factor + i;
}

kernel void caller(global int *v) {
  callee(v, 3);
  callee(v, 10);
}
