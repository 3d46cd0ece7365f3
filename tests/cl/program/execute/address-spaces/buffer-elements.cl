// Elements of each width and vector shape, updated in place or read from constant buffers.

/*!
[config]
name: Elements of buffers
clc_version_min: 11
global_size: 4

[test]
name: uchar in place
kernel_name: scale_uchar
arg_in: 0 buffer uchar[4] 9 127 100 255
arg_out: 0 buffer uchar[4] 19 126 145 252

[test]
name: ushort in place
kernel_name: scale_ushort
arg_in: 0 buffer ushort[4] 9 255 20000 65535
arg_out: 0 buffer ushort[4] 19 766 14465 65532

[test]
name: uint in place
kernel_name: scale_uint
arg_in: 0 buffer uint[4] 9 0xffff 0x50607080 0xffffffff
arg_out: 0 buffer uint[4] 0x13 0x2fffe 0x4181c201 0xfffffffc

[test]
name: ulong in place
kernel_name: scale_ulong
arg_in: 0 buffer ulong[4] 9 0xffffffff 0x5060708090a0b0c0 0xffffffffffffffff
arg_out: 0 buffer ulong[4] 0x13 0x2fffffffe 0x4181c2024282c301 0xfffffffffffffffc

[test]
name: components of uint2 in place
kernel_name: components_uint2
arg_in: 0 buffer uint2[4] {5, 6} {70000, 3} {0, 0x80000001} {0xffffffff, 1}
arg_out: 0 buffer uint2[4] {11, 6} {70003, 6} {0x80000001, 0x80000003} {0, 4}

[test]
name: components of ushort2 in place
kernel_name: components_ushort2
arg_in: 0 buffer ushort2[4] {5, 6} {700, 3} {0, 0x8001} {0xffff, 1}
arg_out: 0 buffer ushort2[4] {11, 6} {703, 6} {0x8001, 0x8003} {0, 4}

[test]
name: components of uchar3 in place
kernel_name: components_uchar3
arg_in: 0 buffer uchar3[4] {5, 6, 7} {70, 3, 8} {0, 0x81, 9} {0xff, 1, 10}
arg_out: 0 buffer uchar3[4] {11, 6, 7} {73, 6, 8} {0x81, 0x83, 9} {0, 4, 10}

[test]
name: uchar3 from a constant buffer
kernel_name: constant_uchar3
arg_in: 1 buffer uchar3[4] series 245
arg_out: 0 buffer uchar3[4] {247, 245, 235} {250, 248, 241} {253, 251, 247} {0, 254, 253}

[test]
name: uint8 in place and from a constant buffer
kernel_name: wide
arg_in: 0 buffer uint8[4] series 1000 10
arg_in: 1 buffer uint8[4] series 0 1
arg_out: 0 buffer uint8[4] series 3000 31
!*/

#define SCALE(T)                          \
  kernel void scale_##T(global T *data) { \
    size_t i = get_global_id(0);          \
    data[i] = data[i] * (T)(i + 2) + 1;   \
  }

SCALE(uchar)
SCALE(ushort)
SCALE(uint)
SCALE(ulong)

#define COMPONENTS(T)                          \
  kernel void components_##T(global T *data) { \
    size_t i = get_global_id(0);               \
    data[i].x += data[i].y;                    \
    data[i].y *= i + 1;                        \
  }

COMPONENTS(uint2)
COMPONENTS(ushort2)
COMPONENTS(uchar3)

kernel void constant_uchar3(global uchar3 *out, constant uchar3 *in) {
  size_t i = get_global_id(0);
  out[i].x = in[i].z;
  out[i].y = in[i].x;
  out[i].z = out[i].y + in[i].y;
}

kernel void wide(global uint8 *data, constant uint8 *offsets) {
  size_t i = get_global_id(0);
  data[i].s76543210 = 3 * data[i].s76543210 + offsets[i].s76543210;
}
