// Inline functions. As in C99, one that is neither static nor declared extern need not link.

/*!
[config]
name: Inline functions
clc_version_min: 12

[test]
name: static, and with an external definition
kernel_name: call_both
global_size: 3
arg_in: 1 buffer float[3] 3 -0.5 20
arg_out: 0 buffer float2[3] {27, 14} {-0.125, 0.4375} {8000, 4000.5}
!*/

static inline float cube(float x) { return x * x * x; }

inline float midpoint(float a, float b) { return 0.5f * (a + b); }
extern float midpoint(float a, float b);

kernel void call_both(global float2 *out, global const float *in) {
  float x = cube(in[get_global_id(0)]);
  out[get_global_id(0)] = (float2)(x, midpoint(x, 1));
}
