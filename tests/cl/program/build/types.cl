// Sizes, alignments, signedness and limits of the built-in types. With no header, a file is a build
// test; each false claim declares an array of negative size.

#define CHECK(name, claim) typedef char check_##name[(claim) ? 1 : -1]

// A member that follows a char sits at an offset equal to its alignment.
#define CHECK_LAYOUT(T, bytes)         \
  typedef struct {                     \
    char first;                        \
    T second;                          \
  } after_char_##T;                    \
  CHECK(size_##T, sizeof(T) == bytes); \
  CHECK(alignment_##T, sizeof(after_char_##T) == 2 * bytes)

#define CHECK_FAMILY(T, bytes)   \
  CHECK_LAYOUT(T, bytes);        \
  CHECK_LAYOUT(T##2, 2 * bytes); \
  CHECK_LAYOUT(T##4, 4 * bytes); \
  CHECK_LAYOUT(T##8, 8 * bytes); \
  CHECK_LAYOUT(T##16, 16 * bytes)

CHECK_FAMILY(char, 1);
CHECK_FAMILY(uchar, 1);
CHECK_FAMILY(short, 2);
CHECK_FAMILY(ushort, 2);
CHECK_FAMILY(int, 4);
CHECK_FAMILY(uint, 4);
CHECK_FAMILY(long, 8);
CHECK_FAMILY(ulong, 8);
CHECK_FAMILY(float, 4);

#ifdef CL_VERSION_1_1
CHECK_LAYOUT(char3, 4);
CHECK_LAYOUT(float3, 16);
CHECK(steps, vec_step(int) == 1 && vec_step(int3) == 4 && vec_step(short16) == 16);
#endif

CHECK(char_is_signed, (char)-1 < 0);
CHECK(size_t_is_unsigned, (size_t)-1 > 0);
CHECK(address_types, sizeof(size_t) == sizeof(ptrdiff_t) && sizeof(intptr_t) == sizeof(uintptr_t));
CHECK(char_limits, CHAR_BIT == 8 && CHAR_MIN == -128 && UCHAR_MAX == 255);
CHECK(short_limits, SHRT_MIN == -32768 && USHRT_MAX == 65535);
CHECK(int_limits, INT_MAX == 0x7fffffff && UINT_MAX == 0xffffffffu);
CHECK(long_limits, LONG_MAX == 0x7fffffffffffffffL && ULONG_MAX == 0xffffffffffffffffUL);
CHECK(float_format, FLT_RADIX == 2 && FLT_MANT_DIG == 24 && FLT_MAX_EXP == 128);

kernel void nothing(global int *out) { *out = 0; }
