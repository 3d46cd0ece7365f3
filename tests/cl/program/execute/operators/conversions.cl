// Casts, implicit conversions, convert_T with rounding modes and saturation, and as_T.

/*!
[config]
name: Conversions

[test]
name: integer casts and promotions
kernel_name: integers
arg_in: 1 char -3
arg_in: 2 uchar 200
arg_in: 3 long 0x123456789abcdef0
arg_out: 0 buffer long[9] \
            -3 \  # sign extension
           253 \  # to unsigned of the same width
    4294967293 \  # to a wider unsigned
           400 \  # promotion to int
             0 \  # the int is compared as a uint
             1 \  # the uint is compared as a long
        0xdef0 \  # narrowing
    0x9abcdef0 \  # narrowing, then zero extension
             1    # bool looks at every bit

[test]
name: float to int in each rounding mode
kernel_name: float_to_int
arg_in: 1 float4 2.5 3.5 -2.5 -0.75
arg_out: 0 buffer int4[6] \
    2 3 -2  0 \  # cast
    2 3 -2  0 \  # default
    2 4 -2 -1 \  # rte
    2 3 -2  0 \  # rtz
    3 4 -2  0 \  # rtp
    2 3 -3 -1    # rtn

[test]
name: int to float in each rounding mode
kernel_name: int_to_float
arg_in: 1 int4 16777217 16777219 -16777217 7
arg_out: 0 buffer float4[4] \
    16777216 16777220 -16777216 7 \  # default
    16777216 16777218 -16777216 7 \  # rtz
    16777218 16777220 -16777216 7 \  # rtp
    16777216 16777218 -16777218 7    # rtn

[test]
name: saturation
kernel_name: saturation
arg_in: 1 int4 -129 -5 200 70000
arg_in: 2 float4 -3e9 3e9 nan 99.9
arg_out: 0 buffer int4[5] \
           -128         -5 127   127 \  # int to char
              0          0 200   255 \  # int to uchar
              0          0 200 65535 \  # int to ushort
    -2147483648 2147483647   0    99 \  # float to int
              0        255   0   100    # float to uchar, rte

[test]
name: reinterpreting bits
kernel_name: reinterpret
arg_in: 2 float4 1 -2.5 -0.0 inf
arg_in: 3 uint 0x3e200000
arg_out: 0 buffer uint4[1] 0x3f800000 0xc0200000 0x80000000 0x7f800000
arg_out: 1 buffer float[1] 0.15625
!*/

kernel void integers(global long *out, char c, uchar u, long l) {
  out[0] = c;
  out[1] = (uchar)c;
  out[2] = (uint)c;
  out[3] = u + u;
  out[4] = (int)c < (uint)u;
  out[5] = (long)c < (uint)u;
  out[6] = (ushort)l;
  out[7] = (uint)l;
  out[8] = (bool)(l & 0xff00000000);
}

kernel void float_to_int(global int4 *out, float4 f) {
  out[0] = (int4)((int)f.x, (int)f.y, (int)f.z, (int)f.w);
  out[1] = convert_int4(f);
  out[2] = convert_int4_rte(f);
  out[3] = convert_int4_rtz(f);
  out[4] = convert_int4_rtp(f);
  out[5] = convert_int4_rtn(f);
}

kernel void int_to_float(global float4 *out, int4 i) {
  out[0] = convert_float4(i);
  out[1] = convert_float4_rtz(i);
  out[2] = convert_float4_rtp(i);
  out[3] = convert_float4_rtn(i);
}

kernel void saturation(global int4 *out, int4 i, float4 f) {
  out[0] = convert_int4(convert_char4_sat(i));
  out[1] = convert_int4(convert_uchar4_sat(i));
  out[2] = convert_int4(convert_ushort4_sat(i));
  out[3] = convert_int4_sat(f);
  out[4] = convert_int4(convert_uchar4_sat_rte(f));
}

kernel void reinterpret(global uint4 *bits, global float *value, float4 f, uint u) {
  *bits = as_uint4(f);
  *value = as_float(u);
}
