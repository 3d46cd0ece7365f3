// A shift uses its count modulo the width of the left operand. A narrow scalar is promoted to int
// first; a vector's elements are not. A signed right shift copies the sign bit.

/*!
[config]
name: Shifts

[test]
name: 8-bit scalars mask the count to 5 bits
kernel_name: scalar_char
arg_in: 1 uchar 0x95
arg_in: 2 buffer uchar[4] 1 7 9 34
arg_out: 0 buffer uchar[12] \
    0x2a 0x80 0x00 0x54 \  # left
    0x4a 0x01 0x00 0x25 \  # unsigned right
    0xca 0xff 0xff 0xe5    # signed right

[test]
name: 32-bit scalars mask the count to 5 bits
kernel_name: scalar_int
arg_in: 1 uint 0x9abc1235
arg_in: 2 buffer uint[4] 4 31 32 4294967272
arg_out: 0 buffer uint[12] \
    0xabc12350 0x80000000 0x9abc1235 0xbc123500 \  # left
    0x09abc123 0x00000001 0x9abc1235 0x009abc12 \  # unsigned right
    0xf9abc123 0xffffffff 0x9abc1235 0xff9abc12    # signed right

[test]
name: 64-bit scalars mask the count to 6 bits
kernel_name: scalar_long
arg_in: 1 ulong 0x9abcdef012345679
arg_in: 2 buffer ulong[4] 4 32 63 72
arg_out: 0 buffer ulong[12] \
    0xabcdef0123456790 0x1234567900000000 0x8000000000000000 0xbcdef01234567900 \  # left
    0x09abcdef01234567 0x000000009abcdef0 0x0000000000000001 0x009abcdef0123456 \  # unsigned right
    0xf9abcdef01234567 0xffffffff9abcdef0 0xffffffffffffffff 0xff9abcdef0123456    # signed right

[test]
name: 8-bit elements mask the count to 3 bits
kernel_name: vector_char
arg_in: 1 uchar 0x95
arg_in: 2 buffer uchar[4] 1 7 9 34
arg_out: 0 buffer uchar[12] \
    0x2a 0x80 0x2a 0x54 \  # left
    0x4a 0x01 0x4a 0x25 \  # unsigned right
    0xca 0xff 0xca 0xe5    # signed right

[test]
name: 16-bit elements mask the count to 4 bits
kernel_name: vector_short
arg_in: 1 ushort 0x9ab5
arg_in: 2 buffer ushort[4] 4 15 16 24
arg_out: 0 buffer ushort[12] \
    0xab50 0x8000 0x9ab5 0xb500 \  # left
    0x09ab 0x0001 0x9ab5 0x009a \  # unsigned right
    0xf9ab 0xffff 0x9ab5 0xff9a    # signed right

[test]
name: 32-bit elements mask the count to 5 bits
kernel_name: vector_int
arg_in: 1 uint 0x9abc1235
arg_in: 2 buffer uint[4] 4 31 32 4294967272
arg_out: 0 buffer uint[12] \
    0xabc12350 0x80000000 0x9abc1235 0xbc123500 \  # left
    0x09abc123 0x00000001 0x9abc1235 0x009abc12 \  # unsigned right
    0xf9abc123 0xffffffff 0x9abc1235 0xff9abc12    # signed right
!*/

#define SCALAR(T)                                                        \
  kernel void scalar_##T(global u##T *out, u##T v, global u##T *count) { \
    for (int i = 0; i < 4; i++) {                                        \
      out[i] = v << count[i];                                            \
      out[4 + i] = v >> count[i];                                        \
      out[8 + i] = as_##T(v) >> count[i];                                \
    }                                                                    \
  }

#define VECTOR(T)                                                              \
  kernel void vector_##T(global u##T##4 *out, u##T v, global u##T##4 *count) { \
    u##T##4 all_v = (u##T##4)(v);                                              \
    out[0] = all_v << *count;                                                  \
    out[1] = all_v >> *count;                                                  \
    out[2] = as_u##T##4(as_##T##4(all_v) >> as_##T##4(*count));                \
  }

SCALAR(char)
SCALAR(int)
SCALAR(long)
VECTOR(char)
VECTOR(short)
VECTOR(int)
