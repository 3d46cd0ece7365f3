// Single-precision arithmetic. Addition, subtraction and multiplication are correctly rounded.
// Division may be 2.5 ulp from the exact quotient, so 3 ulp from the rounded one.

/*!
[config]
name: Float arithmetic
global_size: 4 0 0

[test]
name: exact results
kernel_name: arithmetic
arg_in: 1 buffer float[4] 1.5 -6.25 1024 -0.125
arg_in: 2 buffer float[4] 2.25 0.5 -3 -8
arg_out: 0 buffer float[16] \
     3.75  -5.75  1021 -8.125 \  # a + b
    -0.75  -6.75  1027  7.875 \  # a - b
    3.375 -3.125 -3072      1 \  # a * b
     -1.5   6.25 -1024  0.125    # -a

[test]
name: rounding to nearest, ties to even
kernel_name: arithmetic
arg_in: 1 buffer float[4] 0x1p+0 0x1.000002p+0 0x1.000002p+0 0x1.555556p-2
arg_in: 2 buffer float[4] 0x1p-24 0x1p-24 0x1.8p+0 0x1.8p+1
arg_out: 0 buffer float[16] \
           0x1p+0  0x1.000004p+0       0x1.4p+1  0x1.aaaaaap+1 \  # a + b
    0x1.fffffep-1         0x1p+0 -0x1.fffff8p-2 -0x1.555556p+1 \  # a - b
          0x1p-24 0x1.000002p-24  0x1.800004p+0         0x1p+0 \  # a * b
          -0x1p+0 -0x1.000002p+0 -0x1.000002p+0 -0x1.555556p-2    # -a

[test]
name: infinities, NaN and overflow
kernel_name: arithmetic
arg_in: 1 buffer float[4] inf -inf nan 0x1.fffffep+127
arg_in: 2 buffer float[4] inf 0 1 0x1.fffffep+127
arg_out: 0 buffer float[16] \
     inf -inf nan              inf \  # a + b
     nan -inf nan             +0.0 \  # a - b
     inf  nan nan              inf \  # a * b
    -inf  inf nan -0x1.fffffep+127    # -a

[test]
name: signed zeros
kernel_name: arithmetic
arg_in: 1 buffer float[4] +0.0 +0.0 -0.0 -0.0
arg_in: 2 buffer float[4] +0.0 -0.0 +0.0 -0.0
arg_out: 0 buffer float[16] \
    +0.0 +0.0 +0.0 -0.0 \  # a + b
    +0.0 +0.0 -0.0 +0.0 \  # a - b
    +0.0 -0.0 -0.0 +0.0 \  # a * b
    -0.0 -0.0 +0.0 +0.0    # -a

[test]
name: division
kernel_name: divide
arg_in: 1 buffer float[4] 1 -22 5 1000000
arg_in: 2 buffer float[4] 3 7 0.125 -9
arg_out: 0 buffer float[4] 0.333333343 -3.14285707 40 -111111.109 tolerance 3 ulp

[test]
name: division by zero and by infinity
kernel_name: divide
arg_in: 1 buffer float[4] 2 2 0 -2
arg_in: 2 buffer float[4] +0.0 -0.0 0 inf
arg_out: 0 buffer float[4] inf -inf nan -0.0
!*/

kernel void arithmetic(global float *out, global const float *a, global const float *b) {
  size_t i = get_global_id(0);
  out[i] = a[i] + b[i];
  out[4 + i] = a[i] - b[i];
  out[8 + i] = a[i] * b[i];
  out[12 + i] = -a[i];
}

kernel void divide(global float *out, global const float *a, global const float *b) {
  size_t i = get_global_id(0);
  out[i] = a[i] / b[i];
}
