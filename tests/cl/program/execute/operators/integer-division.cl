// Division truncates towards zero and the remainder takes the dividend's sign, at every integer
// width. Constant divisors are checked too, because compilers turn them into other operations.

/*!
[config]
name: Integer division
global_size: 4 0 0

[test]
name: char
kernel_name: divide_char
arg_in: 1 buffer char[4] 127 -128 45 -45
arg_in: 2 buffer char[4] 10 3 -4 -46
arg_out: 0 buffer char[16] \
    12 -42 -11   0 \  # a / b
     7  -2   1 -45 \  # a % b
    18 -18   6  -6 \  # a / 7
     7   0   5  -5    # a % 8

[test]
name: uchar
kernel_name: divide_uchar
arg_in: 1 buffer uchar[4] 255 133 45 254
arg_in: 2 buffer uchar[4] 10 17 1 255
arg_out: 0 buffer uchar[16] \
    25  7 45   0 \  # a / b
     5 14  0 254 \  # a % b
    36 19  6  36 \  # a / 7
     7  5  5   6    # a % 8

[test]
name: short
kernel_name: divide_short
arg_in: 1 buffer short[4] 32767 -32768 45 -45
arg_in: 2 buffer short[4] 10 3 -4 -46
arg_out: 0 buffer short[16] \
    3276 -10922 -11   0 \  # a / b
       7     -2   1 -45 \  # a % b
    4681  -4681   6  -6 \  # a / 7
       7      0   5  -5    # a % 8

[test]
name: ushort
kernel_name: divide_ushort
arg_in: 1 buffer ushort[4] 65535 32773 45 65534
arg_in: 2 buffer ushort[4] 10 257 1 65535
arg_out: 0 buffer ushort[16] \
    6553  127 45     0 \  # a / b
       5  134  0 65534 \  # a % b
    9362 4681  6  9362 \  # a / 7
       7    5  5     6    # a % 8

[test]
name: int
kernel_name: divide_int
arg_in: 1 buffer int[4] 2147483647 -2147483648 45 -45
arg_in: 2 buffer int[4] 10 3 -4 -46
arg_out: 0 buffer int[16] \
    214748364 -715827882 -11   0 \  # a / b
            7         -2   1 -45 \  # a % b
    306783378 -306783378   6  -6 \  # a / 7
            7          0   5  -5    # a % 8

[test]
name: uint
kernel_name: divide_uint
arg_in: 1 buffer uint[4] 4294967295 2147483653 45 4294967294
arg_in: 2 buffer uint[4] 10 65537 1 4294967295
arg_out: 0 buffer uint[16] \
    429496729     32767 45          0 \  # a / b
            5     32774  0 4294967294 \  # a % b
    613566756 306783379  6  613566756 \  # a / 7
            7         5  5          6    # a % 8

[test]
name: long
kernel_name: divide_long
arg_in: 1 buffer long[4] 9223372036854775807 -9223372036854775808 45 -45
arg_in: 2 buffer long[4] 10 3 -4 -46
arg_out: 0 buffer long[16] \
     922337203685477580 -3074457345618258602 -11   0 \  # a / b
                      7                   -2   1 -45 \  # a % b
    1317624576693539401 -1317624576693539401   6  -6 \  # a / 7
                      7                    0   5  -5    # a % 8

[test]
name: ulong
kernel_name: divide_ulong
arg_in: 1 buffer ulong[4] 18446744073709551615 9223372036854775813 45 18446744073709551614
arg_in: 2 buffer ulong[4] 10 4294967297 1 18446744073709551615
arg_out: 0 buffer ulong[16] \
    1844674407370955161          2147483647 45                    0 \  # a / b
                      5          2147483654  0 18446744073709551614 \  # a % b
    2635249153387078802 1317624576693539401  6  2635249153387078802 \  # a / 7
                      7                   5  5                    6    # a % 8

[test]
name: remainders by awkward constants
kernel_name: remainders
arg_in: 1 buffer int[4] -11 -10 14 -3
arg_out: 0 buffer int[12] \
     -1   0  4 -3 \  # a % 5
     -1   0  4 -3 \  # a % -5
    -11   0 14  7    # (uint)a % 0xfffffff6
!*/

#define DIVIDE(T)                                                               \
  kernel void divide_##T(global T *out, global const T *a, global const T *b) { \
    size_t i = get_global_id(0);                                                \
    out[i] = a[i] / b[i];                                                       \
    out[4 + i] = a[i] % b[i];                                                   \
    out[8 + i] = a[i] / 7;                                                      \
    out[12 + i] = a[i] % 8;                                                     \
  }

DIVIDE(char)
DIVIDE(uchar)
DIVIDE(short)
DIVIDE(ushort)
DIVIDE(int)
DIVIDE(uint)
DIVIDE(long)
DIVIDE(ulong)

kernel void remainders(global int *out, global const int *a) {
  size_t i = get_global_id(0);
  out[i] = a[i] % 5;
  out[4 + i] = a[i] % -5;
  out[8 + i] = as_int((uint)a[i] % 0xfffffff6u);
}
