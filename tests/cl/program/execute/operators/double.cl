// Double-precision arithmetic and conversion. All four operations are correctly rounded, and
// subnormal numbers are never flushed.

/*!
[config]
name: Double arithmetic
require_device_extensions: cl_khr_fp64

[test]
name: rounding to 53 bits
kernel_name: arithmetic
global_size: 3 0 0
arg_in: 1 buffer double[3] 0.1 9007199254740992 -1e200
arg_in: 2 buffer double[3] 0.2 3 7e100
arg_out: 0 buffer double[12] \
     0.30000000000000004     9007199254740996.0                 -1e+200 \  # a + b
                    -0.1     9007199254740989.0                 -1e+200 \  # a - b
    0.020000000000000004 2.7021597764222976e+16                 -7e+300 \  # a * b
                     0.5     3002399751580330.5 -1.4285714285714286e+99    # a / b

[test]
name: subnormal results, overflow and infinities
kernel_name: arithmetic
global_size: 3 0 0
arg_in: 1 buffer double[3] 0x1p-1022 0x1p+1023 inf
arg_in: 2 buffer double[3] 0x1p-2 0x1p+1023 -inf
arg_out: 0 buffer double[12] \
         0x1p-2    inf  nan \  # a + b
        -0x1p-2 0x0p+0  inf \  # a - b
    0x0.4p-1022    inf -inf \  # a * b
      0x1p-1020 0x1p+0  nan    # a / b

[test]
name: conversions
kernel_name: conversions
arg_in: 3 double2 0x1.0000010000001p+0 -123456789012.75
arg_in: 4 long 9007199254740995
arg_in: 5 float 0x1.99999ap-4
arg_out: 0 buffer float[1] 0x1.000002p+0  # just above a tie
arg_out: 1 buffer long[1] -123456789012
arg_out: 2 buffer double[2] 9007199254740996 0x1.99999ap-4
!*/

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void arithmetic(global double *out, global const double *a, global const double *b) {
  size_t i = get_global_id(0);
  out[i] = a[i] + b[i];
  out[3 + i] = a[i] - b[i];
  out[6 + i] = a[i] * b[i];
  out[9 + i] = a[i] / b[i];
}

kernel void conversions(global float *to_float, global long *to_long, global double *to_double,
                        double2 d, long l, float f) {
  *to_float = (float)d.x;
  *to_long = (long)d.y;
  to_double[0] = (double)l;
  to_double[1] = f;
}
