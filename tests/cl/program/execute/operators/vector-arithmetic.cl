// Operators act on each element of a vector, and a scalar operand is widened to the vector's size.

/*!
[config]
name: Vector arithmetic

[test]
name: int4
kernel_name: on_int4
arg_in: 1 int4 17 -40 1000 -9
arg_in: 2 int4 5 6 -33 -2
arg_out: 0 buffer int4[8] \
     22  -34    967 -11 \  # a + b
     85 -240 -33000  18 \  # a * b
      3   -6    -30   4 \  # a / b
      2   -4     10  -1 \  # a % b
    -21   33    968 -10 \  # a ^ ~b
     83  140   -900 109 \  # 100 - a
     85 -200   5000 -45 \  # a * b.x
     18  -39   1001  -8    # ++a

[test]
name: uchar16 elements wrap without promotion or carry
kernel_name: on_uchar16
arg_in: 1 uchar16 0 17 34 51 68 85 102 119 136 153 170 187 204 221 238 255
arg_in: 2 uchar 200
arg_out: 0 buffer uchar16[3] \
    200 217 234 251 12 29  46 63 80  97 114 131 148 165 182 199 \  # a + b
    100 108 117 125  6 14  23 31 40  48  57  65  74  82  91  99 \  # (a + b) / 2
      0  33 132  41 16 57 164 81 64 113 228 153 144 201  68   1    # a * a

[test]
name: ulong2 carries between the halves of an element only
kernel_name: on_ulong2
arg_in: 1 ulong2 0xffffffffffffffff 0x00000000ffffffff
arg_in: 2 ulong2 2 0x100000001
arg_out: 0 buffer ulong2[2] \
    0x0000000000000001 0x0000000200000000 \  # a + b
    0xfffffffffffffffe 0xffffffffffffffff    # a * b

[test]
name: float8
kernel_name: on_float8
arg_in: 1 float8 0.5 -1 1.5 -2 2.5 -3 3.5 -4
arg_in: 2 float 0.25
arg_out: 0 buffer float8[3] \
     0.25    1  2.25    4  6.25    9 12.25   16 \  # a * a
    -0.25 1.25 -1.25 2.25 -2.25 3.25 -3.25 4.25 \  # b - a
       -1    2    -3    4    -5    6    -7    8    # -a * 2
!*/

kernel void on_int4(global int4 *out, int4 a, int4 b) {
  out[0] = a + b;
  out[1] = a * b;
  out[2] = a / b;
  out[3] = a % b;
  out[4] = a ^ ~b;
  out[5] = 100 - a;
  out[6] = a * b.x;
  out[7] = ++a;
}

kernel void on_uchar16(global uchar16 *out, uchar16 a, uchar b) {
  out[0] = a + b;
  out[1] = (a + b) / (uchar)2;
  out[2] = a * a;
}

kernel void on_ulong2(global ulong2 *out, ulong2 a, ulong2 b) {
  out[0] = a + b;
  out[1] = a * b;
}

kernel void on_float8(global float8 *out, float8 a, float b) {
  out[0] = a * a;
  out[1] = b - a;
  out[2] = -a * 2;
}
