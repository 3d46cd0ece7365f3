// Neighbouring work-items take different branches, return early, and skip the operands that
// &&, || and ?: must not evaluate.

/*!
[config]
name: Branches
global_size: 8 0 0
local_size: 8 0 0

[test]
name: nested if and else
kernel_name: classify
arg_in: 1 buffer int[8] -500 -1 0 4 7 100 101 -100
arg_out: 0 buffer int[8] 1 2 3 4 5 4 6 2

[test]
name: early return
kernel_name: early_return
arg_in: 0 buffer int[8] repeat -1
arg_in: 1 uint 6
arg_out: 0 buffer int[8] 100 1 102 3 104 5 -1 -1

[test]
name: short-circuit evaluation
kernel_name: short_circuit
global_size: 4 0 0
local_size: 4 0 0
arg_in: 1 buffer int2[4] 0 0  0 1  1 0  1 1
arg_out: 0 buffer int[12] \
     1  1 12 12 \  # &&
    12 12  1  1 \  # ||
    13 13 12 12    # ?:
!*/

kernel void classify(global int *out, global const int *in) {
  size_t i = get_global_id(0);
  int v = in[i];
  if (v < 0) {
    if (v < -100)
      out[i] = 1;
    else
      out[i] = 2;
  } else if (v == 0) {
    out[i] = 3;
  } else if (v <= 100) {
    out[i] = 4;
    if (v & 1) out[i]++;
  } else {
    out[i] = 6;
  }
}

kernel void early_return(global int *out, uint count) {
  size_t i = get_global_id(0);
  if (i >= count) return;
  out[i] = i;
  if (i & 1) return;
  out[i] += 100;
}

// Appends a decimal digit to a record of which operands were evaluated.
int traced(int *trace, int digit, int value) {
  *trace = *trace * 10 + digit;
  return value;
}

kernel void short_circuit(global int *out, global const int2 *in) {
  size_t i = get_global_id(0);
  int a = in[i].x, b = in[i].y;
  int t[3] = {0, 0, 0};
  (void)(traced(&t[0], 1, a) && traced(&t[0], 2, b));
  (void)(traced(&t[1], 1, a) || traced(&t[1], 2, b));
  (void)(traced(&t[2], 1, a) ? traced(&t[2], 2, b) : traced(&t[2], 3, b));
  for (int k = 0; k < 3; k++) out[4 * k + i] = t[k];
}
