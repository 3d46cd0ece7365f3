// Integer functions at the edges of their range, where a plain 32-bit operation would overflow.

/*!
[config]
name: Integer functions
clc_version_min: 12
global_size: 5

[test]
name: rotate takes its count modulo the width
kernel_name: rotation
arg_in: 1 buffer uint[5] repeat 0x8badf00d
arg_in: 2 buffer uint[5] 0 1 12 31 40
arg_out: 0 buffer uint[5] 0x8badf00d 0x175be01b 0xdf00d8ba 0xc5d6f806 0xadf00d8b

[test]
name: popcount and clz
kernel_name: count_bits
arg_in: 1 buffer uint[5] 0 6 0x00f0f00f 0x7fffffff 0xffffffff
arg_out: 0 buffer uint[20] \
     0  2 12 31 32 \  # popcount
    32 29  8  1  0 \  # clz
     8  5  4  0  0 \  # clz of the low byte
    64 57 36 29 28    # clz of 16 times as much, in a ulong

[test]
name: ctz
kernel_name: trailing_zeros
clc_version_min: 20
arg_in: 1 buffer uint[5] 0 6 0x00f0f000 0x80000000 0xffffffff
arg_out: 0 buffer uint[5] 32 1 12 31 0

[test]
name: unsigned averages, saturation and high products
kernel_name: pairs_uint
arg_in: 1 buffer uint[5] 4 9 0xfffffff0 0xffffffff 0xc0000001
arg_in: 2 buffer uint[5] 7 9       0x0f 0xffffffff 0x60000000
arg_out: 0 buffer uint[25] \
     5  9 0x7fffffff 0xffffffff 0x90000000 \  # hadd
     6  9 0x80000000 0xffffffff 0x90000001 \  # rhadd
    11 18 0xffffffff 0xffffffff 0xffffffff \  # add_sat
     0  0 0xffffffe1          0 0x60000001 \  # sub_sat
     0  0         14 0xfffffffe 0x48000000    # mul_hi

[test]
name: signed averages, saturation and high products
kernel_name: pairs_int
arg_in: 1 buffer int[5] -4 2147483647 -2147483648  2000000000 -2000000000
arg_in: 2 buffer int[5]  1 2147483646 -2147483647 -2000000001   300000000
arg_out: 0 buffer int[25] \
    -2 2147483646 -2147483648         -1  -850000000 \  # hadd
    -1 2147483647 -2147483647          0  -850000000 \  # rhadd
    -3 2147483647 -2147483648         -1 -1700000000 \  # add_sat
    -5          1          -1 2147483647 -2147483648 \  # sub_sat
    -1 1073741822  1073741823 -931322576  -139698387    # mul_hi
!*/

kernel void rotation(global uint *out, global const uint *bits, global const uint *count) {
  size_t i = get_global_id(0);
  out[i] = rotate(bits[i], count[i]);
}

kernel void count_bits(global uint *out, global const uint *in) {
  size_t i = get_global_id(0);
  out[i] = popcount(in[i]);
  out[5 + i] = clz(in[i]);
  out[10 + i] = clz((uchar)in[i]);
  out[15 + i] = clz((ulong)in[i] << 4);
}

#if __OPENCL_C_VERSION__ >= 200
kernel void trailing_zeros(global uint *out, global const uint *in) {
  out[get_global_id(0)] = ctz(in[get_global_id(0)]);
}
#endif

#define PAIRS(T)                                                               \
  kernel void pairs_##T(global T *out, global const T *a, global const T *b) { \
    size_t i = get_global_id(0);                                               \
    out[i] = hadd(a[i], b[i]);                                                 \
    out[5 + i] = rhadd(a[i], b[i]);                                            \
    out[10 + i] = add_sat(a[i], b[i]);                                         \
    out[15 + i] = sub_sat(a[i], b[i]);                                         \
    out[20 + i] = mul_hi(a[i], b[i]);                                          \
  }

PAIRS(uint)
PAIRS(int)
