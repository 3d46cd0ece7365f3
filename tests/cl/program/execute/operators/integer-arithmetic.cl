// Addition, subtraction, multiplication and negation at every integer width. Unsigned results wrap
// around. Signed overflow is undefined, so the signed results only touch the limits.

/*!
[config]
name: Integer arithmetic
global_size: 4 0 0

[test]
name: char up to its limits
kernel_name: arithmetic_char
arg_in: 1 buffer char[4] 126 -127 -9 12
arg_in: 2 buffer char[4] 1 -1 -5 -9
arg_out: 0 buffer char[16] \
     127 -128 -14    3 \  # a + b
     125 -126  -4   21 \  # a - b
     126  127  45 -108 \  # a * b
    -126  127   9  -12    # -a

[test]
name: uchar wraps around
kernel_name: arithmetic_uchar
arg_in: 1 buffer uchar[4] 0xff 0x00 0x80 0x9e
arg_in: 2 buffer uchar[4] 0x01 0x01 0x81 0x6c
arg_out: 0 buffer uchar[16] \
    0x00 0x01 0x01 0x0a \  # a + b
    0xfe 0xff 0xff 0x32 \  # a - b
    0xff 0x00 0x80 0xa8 \  # a * b
    0x01 0x00 0x80 0x62    # -a

[test]
name: short up to its limits
kernel_name: arithmetic_short
arg_in: 1 buffer short[4] 32766 -32767 -129 192
arg_in: 2 buffer short[4] 1 -1 -125 -129
arg_out: 0 buffer short[16] \
     32767 -32768  -254     63 \  # a + b
     32765 -32766    -4    321 \  # a - b
     32766  32767 16125 -24768 \  # a * b
    -32766  32767   129   -192    # -a

[test]
name: ushort wraps around
kernel_name: arithmetic_ushort
arg_in: 1 buffer ushort[4] 0xffff 0x0000 0x8000 0x9e37
arg_in: 2 buffer ushort[4] 0x0001 0x0001 0x8001 0x6c8e
arg_out: 0 buffer ushort[16] \
    0x0000 0x0001 0x0001 0x0ac5 \  # a + b
    0xfffe 0xffff 0xffff 0x31a9 \  # a - b
    0xffff 0x0000 0x8000 0xf682 \  # a * b
    0x0001 0x0000 0x8000 0x61c9    # -a

[test]
name: int up to its limits
kernel_name: arithmetic_int
arg_in: 1 buffer int[4] 2147483646 -2147483647 -32769 49152
arg_in: 2 buffer int[4] 1 -1 -32765 -32769
arg_out: 0 buffer int[16] \
     2147483647 -2147483648     -65534       16383 \  # a + b
     2147483645 -2147483646         -4       81921 \  # a - b
     2147483646  2147483647 1073676285 -1610661888 \  # a * b
    -2147483646  2147483647      32769      -49152    # -a

[test]
name: uint wraps around
kernel_name: arithmetic_uint
arg_in: 1 buffer uint[4] 0xffffffff 0x00000000 0x80000000 0x9e3779b9
arg_in: 2 buffer uint[4] 0x00000001 0x00000001 0x80000001 0x6c8e9cf5
arg_out: 0 buffer uint[16] \
    0x00000000 0x00000001 0x00000001 0x0ac616ae \  # a + b
    0xfffffffe 0xffffffff 0xffffffff 0x31a8dcc4 \  # a - b
    0xffffffff 0x00000000 0x80000000 0xc9e23a0d \  # a * b
    0x00000001 0x00000000 0x80000000 0x61c88647    # -a

[test]
name: long up to its limits
kernel_name: arithmetic_long
arg_in: 1 buffer long[4] \
    9223372036854775806 -9223372036854775807 -2147483649 3221225472
arg_in: 2 buffer long[4] \
    1 -1 -2147483645 -2147483649
arg_out: 0 buffer long[16] \
     9223372036854775807 -9223372036854775808         -4294967294           1073741823 \  # a + b
     9223372036854775805 -9223372036854775806                  -4           5368709121 \  # a - b
     9223372036854775806  9223372036854775807 4611686014132420605 -6917529030862307328 \  # a * b
    -9223372036854775806  9223372036854775807          2147483649          -3221225472    # -a

[test]
name: ulong wraps around
kernel_name: arithmetic_ulong
arg_in: 1 buffer ulong[4] \
    0xffffffffffffffff 0x0000000000000000 0x8000000000000000 0x9e3779b97f4a7c15
arg_in: 2 buffer ulong[4] \
    0x0000000000000001 0x0000000000000001 0x8000000000000001 0x6c8e9cf570932bd5
arg_out: 0 buffer ulong[16] \
    0x0000000000000000 0x0000000000000001 0x0000000000000001 0x0ac616aeefdda7ea \  # a + b
    0xfffffffffffffffe 0xffffffffffffffff 0xffffffffffffffff 0x31a8dcc40eb75040 \  # a - b
    0xffffffffffffffff 0x0000000000000000 0x8000000000000000 0xe85aa9dfdbdfc479 \  # a * b
    0x0000000000000001 0x0000000000000000 0x8000000000000000 0x61c8864680b583eb    # -a
!*/

#define ARITHMETIC(T)                                                               \
  kernel void arithmetic_##T(global T *out, global const T *a, global const T *b) { \
    size_t i = get_global_id(0);                                                    \
    out[i] = a[i] + b[i];                                                           \
    out[4 + i] = a[i] - b[i];                                                       \
    out[8 + i] = a[i] * b[i];                                                       \
    out[12 + i] = -a[i];                                                            \
  }

ARITHMETIC(char)
ARITHMETIC(uchar)
ARITHMETIC(short)
ARITHMETIC(ushort)
ARITHMETIC(int)
ARITHMETIC(uint)
ARITHMETIC(long)
ARITHMETIC(ulong)
