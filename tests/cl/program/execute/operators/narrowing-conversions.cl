// Conversions that lose range or precision, in scalars and in the widest vectors.

/*!
[config]
name: Narrowing conversions
clc_version_min: 11

# Floats from 2^61 to 2^62 are 2^38 apart.
[test]
name: long to float rounds once, to even
kernel_name: long_to_float
global_size: 8
local_size: 8
arg_in: 1 buffer long[8] \
     0x2000002000000000  0x2000002000000001 0x2000006000000000  0x2000005fffffffff \
    -0x2000002000000001 -0x300000000        0x7fffffffffffffff -0x8000000000000000
arg_out: 0 buffer float[8] \
     0x1p61         0x1.000002p61 0x1.000004p61  0x1.000002p61 \
    -0x1.000002p61 -0x3p32        0x1p63        -0x1p63

[test]
name: float to long saturates
kernel_name: float_to_long
global_size: 6
arg_in: 1 buffer float[6] 0x1.fffffep62 0x1p63 -0x1p63 -0x1p70 -5000000000 nan
arg_out: 0 buffer long[6] \
    0x7fffff8000000000 0x7fffffffffffffff -0x8000000000000000 -0x8000000000000000 -5000000000 0

[test]
name: float to uchar rounds up and saturates
kernel_name: round_up
global_size: 6
arg_in: 1 buffer float[6] -3.5 -0.25 0.001 77 254.01 255.01
arg_out: 0 buffer uchar[6] 0 0 1 77 255 255

[test]
name: float16 to uchar16 rounds up and saturates
kernel_name: round_up_16
global_size: 2
arg_in: 1 buffer float16[2] series -30.25 9.75
arg_out: 0 buffer uchar16[2] \
      0   0   0   0   9  19  29  38  48  58  68  77  87  97 107 116 \
    126 136 146 155 165 175 185 194 204 214 224 233 243 253 255 255

[test]
name: saturation between char2 and uchar2
kernel_name: change_sign
global_size: 3
arg_in: 2 buffer char2[3] {-128, 127} {55, -1} {0, -90}
arg_out: 0 buffer uchar2[3] {0, 127} {55, 0} {0, 0}
arg_out: 1 buffer char2[3] {127, 127} {55, 127} {0, 127}

[test]
name: an id cast to narrow types
kernel_name: cast_ids
global_size: 4
global_offset: 65534
arg_out: 0 buffer int3[4] \
    -5 -5 65531 \
    -4 -4 65532 \
    -3 -3 65533 \
    -2 -2 65534

[test]
name: char divided by a float
kernel_name: to_fraction
global_size: 4
arg_in: 1 buffer char[4] -128 -7 1 127
arg_out: 0 buffer float[4] -1.007874 -0.05511811 0.007874016 1 tolerance 3 ulp
!*/

kernel void long_to_float(global float *out, constant long *in) {
  local float rounded[8];
  size_t i = get_local_id(0);
  rounded[7 - i] = in[7 - i];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = rounded[i];
}

kernel void float_to_long(global long *out, global const float *in) {
  out[get_global_id(0)] = convert_long_sat(in[get_global_id(0)]);
}

kernel void round_up(global uchar *out, global const float *in) {
  out[get_global_id(0)] = convert_uchar_sat_rtp(in[get_global_id(0)]);
}

kernel void round_up_16(global uchar16 *out, global const float16 *in) {
  out[get_global_id(0)] = convert_uchar16_sat_rtp(in[get_global_id(0)]);
}

kernel void change_sign(global uchar2 *to_unsigned, global char2 *to_signed,
                        global const char2 *in) {
  size_t i = get_global_id(0);
  to_unsigned[i] = convert_uchar2_sat(in[i]);
  to_signed[i] = convert_char2_sat(as_uchar2(in[i]));
}

kernel void cast_ids(global int3 *out) {
  size_t id = get_global_id(0);
  out[id - get_global_offset(0)] =
      (int3)((char)id - (char)3, (short)id - (short)3, (uint)((float)id - 2.25f));
}

kernel void to_fraction(global float *out, global const char *in) {
  out[get_global_id(0)] = in[get_global_id(0)] / 127.0f;
}
