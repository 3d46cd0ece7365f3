// Math functions that must give the exact result, sign of zero included.

/*!
[config]
name: Exact math functions
global_size: 6

[test]
name: ldexp
kernel_name: scale
arg_in: 1 buffer float[6] -0.0 0.625 -7 0x1p-100 0x1.8p100 3
arg_in: 2 buffer int[6]      9     0 -3      200      -220 127
arg_out: 0 buffer float[12] \
    -0.0 0.625 -0.875 0x1p100 0x1.8p-120 inf \  # by the second argument
    -0.0    80   -896 0x1p-93  0x1.8p107 384    # by a constant 7

[test]
name: frexp
kernel_name: split
arg_in: 2 buffer float[6] -0.0 0.25 -10 1023 0x1.4p-120 0x1.fffffep127
arg_out: 0 buffer float[6] -0.0 0.5 -0.625 0x1.ff8p-1 0.625 0x1.fffffep-1
arg_out: 1 buffer int[6] 0 -1 4 10 -119 128

[test]
name: rounding halves
kernel_name: to_whole
arg_in: 1 buffer float[6] 0.5 -0.5 2.5 -3.5 6.5 8388607.5
arg_out: 0 buffer float[18] \
    +0.0 -0.0 2 -4 6 8388608 \  # rint
       1   -1 3 -4 7 8388608 \  # round
    +0.0 -0.0 2 -3 6 8388607    # trunc

[test]
name: rounding other values
kernel_name: to_whole
arg_in: 1 buffer float[6] 0x1.fffffep-2 -0.2 4.75 -9.25 8388609 -inf
arg_out: 0 buffer float[18] \
    +0.0 -0.0 5 -9 8388609 -inf \  # rint
    +0.0 -0.0 5 -9 8388609 -inf \  # round
    +0.0 -0.0 4 -9 8388609 -inf    # trunc
!*/

kernel void scale(global float *out, global const float *in, global const int *exponent) {
  size_t i = get_global_id(0);
  out[i] = ldexp(in[i], exponent[i]);
  out[6 + i] = ldexp(in[i], 7);
}

kernel void split(global float *fractions, global int *exponents, global const float *in) {
  size_t i = get_global_id(0);
  int exponent;
  fractions[i] = frexp(in[i], &exponent);
  exponents[i] = exponent;
}

kernel void to_whole(global float *out, global const float *in) {
  size_t i = get_global_id(0);
  out[i] = rint(in[i]);
  out[6 + i] = round(in[i]);
  out[12 + i] = trunc(in[i]);
}
