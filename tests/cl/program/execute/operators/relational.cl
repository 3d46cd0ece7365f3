// Comparisons and logical operators give 1 for true on scalars and -1 on vectors, where the result
// has signed elements of the operands' width. Only != is true of a NaN.

/*!
[config]
name: Relational and logical operators

[test]
name: float scalars
kernel_name: scalars
global_size: 4 0 0
arg_in: 1 buffer float[4] -inf 2 -0.0 nan
arg_in: 2 buffer float[4] 1 -3 +0.0 nan
arg_out: 0 buffer int[24] \
    1 0 0 0 \  # a < b
    1 0 1 0 \  # a <= b
    0 1 0 0 \  # a > b
    0 1 1 0 \  # a >= b
    0 0 1 0 \  # a == b
    1 1 0 1    # a != b

[test]
name: float vectors
kernel_name: vectors
arg_in: 1 float4 -inf 2 -0.0 nan
arg_in: 2 float4 1 -3 +0.0 nan
arg_out: 0 buffer int4[6] \
    -1  0  0  0 \  # a < b
    -1  0 -1  0 \  # a <= b
     0 -1  0  0 \  # a > b
     0 -1 -1  0 \  # a >= b
     0  0 -1  0 \  # a == b
    -1 -1  0 -1    # a != b

[test]
name: signedness and result width
kernel_name: widths
arg_in: 2 char4 -1 1 -128 5
arg_in: 3 char4 1 -1 127 5
arg_in: 4 long2 -1 0x100000000
arg_out: 0 buffer char4[2] \
    -1  0 -1 0 \  # signed
     0 -1  0 0    # unsigned
arg_out: 1 buffer long2[2] \
     0 -1 \  # signed
    -1 -1    # unsigned

[test]
name: logical operators
kernel_name: logical
arg_in: 1 int4 0 0 2 -8
arg_in: 2 int4 0 5 0 1
arg_out: 0 buffer int4[4] \
     0  0  0 -1 \  # a && b
     0 -1 -1 -1 \  # a || b
    -1 -1  0  0 \  # !a
     1  1  1  0    # on scalars
!*/

kernel void scalars(global int *out, global const float *a, global const float *b) {
  size_t i = get_global_id(0);
  out[i] = a[i] < b[i];
  out[4 + i] = a[i] <= b[i];
  out[8 + i] = a[i] > b[i];
  out[12 + i] = a[i] >= b[i];
  out[16 + i] = a[i] == b[i];
  out[20 + i] = a[i] != b[i];
}

kernel void vectors(global int4 *out, float4 a, float4 b) {
  out[0] = a < b;
  out[1] = a <= b;
  out[2] = a > b;
  out[3] = a >= b;
  out[4] = a == b;
  out[5] = a != b;
}

kernel void widths(global char4 *narrow, global long2 *wide, char4 a, char4 b, long2 c) {
  narrow[0] = a < b;
  narrow[1] = as_uchar4(a) < as_uchar4(b);
  wide[0] = c > 1L;
  wide[1] = as_ulong2(c) > 1UL;
}

kernel void logical(global int4 *out, int4 a, int4 b) {
  out[0] = a && b;
  out[1] = a || b;
  out[2] = !a;
  out[3] = (int4)(a.w && b.w, a.y || b.y, !a.x, !a.z);
}
