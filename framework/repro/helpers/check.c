enum scalar { I8, U8, I16, U16, I32, U32, I64, U64, F16, F32, F64 };

struct type {
  size_t size, lanes;
  enum scalar scalar;
  const struct field {
    const char* name;
    enum scalar scalar;
    size_t offset;
  } * fields;  // Of a struct, one for each lane.
};

struct value {
  enum scalar scalar;
  cl_ulong bits;
};

static size_t width_of(enum scalar scalar) {
  return scalar >= F16 ? 2u << (scalar - F16) : 1u << scalar / 2;
}

static cl_ulong mask_of(enum scalar scalar) { return CL_ULONG_MAX >> (64 - 8 * width_of(scalar)); }

static struct value value_at(const struct type* type, const void* data, size_t i, size_t lane) {
  struct value value = {type->fields ? type->fields[lane].scalar : type->scalar, 0};
  size_t offset = type->fields ? type->fields[lane].offset : lane * width_of(value.scalar);
  memcpy(&value.bits, (const char*)data + i * type->size + offset, width_of(value.scalar));
  return value;
}

static long double number_of(struct value value) {
  union {
    cl_ulong bits;
    float f32;
    double f64;
  } as = {value.bits};
  cl_ulong sign = mask_of(value.scalar) / 2 + 1;
  int exponent = value.bits >> 10 & 31, fraction = value.bits & 1023;
  fesetenv(FE_DFL_ENV);  // A driver may leave this thread flushing subnormals.
  if (value.scalar > F16) return value.scalar == F32 ? as.f32 : as.f64;
  if (value.scalar < F16 && value.scalar % 2) return value.bits;
  if (value.scalar < F16) return (cl_long)((value.bits ^ sign) - sign);
  double half = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
  return copysign(exponent < 31 ? half : fraction ? NAN : INFINITY, value.bits & sign ? -1 : 1);
}

static int digits_of(enum scalar scalar) { return scalar < F16 ? 20 : scalar < F64 ? 9 : 17; }

static void print_value(struct value value) {
  printf("%.*Lg (0x%0*llx)", digits_of(value.scalar), number_of(value),
         2 * (int)width_of(value.scalar), (unsigned long long)value.bits);
}

// What a mismatch shows beside the result.
struct input {
  const char* name;
  const struct type* type;
  const void* data;
  size_t size;
};

struct check {
  const struct memory* memory;
  const struct type* type;
  size_t first, count;         // Elements.
  const struct input* inputs;  // They end with one that has no name.
  int must_differ;
};

// Prints the first few, each up to where its expected value goes. Returns whether it did.
static int print_mismatch(const struct check* check, size_t wrong, size_t i, size_t lane,
                          struct value actual) {
  if (wrong > 16 || check->must_differ) return 0;
  printf("%s[%zu]", check->memory->name, check->first + i);
  if (check->type->fields)
    printf(".%s", check->type->fields[lane].name);
  else if (check->type->lanes > 1)
    printf(".s%zx", lane);
  for (const struct input* in = check->inputs; in && in->name; ++in) {
    printf("\n  input     %s =", in->name);
    for (size_t l = 0; l < in->type->lanes; ++l) {
      printf(l ? ", " : " ");
      print_value(value_at(in->type, in->data, i % (in->size / in->type->size), l));
    }
  }
  printf("\n  actual    ");
  print_value(actual);
  printf("\n  expected  ");
  return 1;
}

static void conclude(const struct check* check, size_t wrong) {
  if ((wrong != 0) == check->must_differ) return;
  printf("%s: %zu of %zu values differ%s\n", check->memory->name, wrong,
         check->count * check->type->lanes, wrong ? "" : ", and the test says that some must");
  ++failures;
}

// The memory must have the very bits of `expected`, which repeats after `size` bytes.
static void check_equal(const struct check* check, const void* expected, size_t size) {
  unsigned char* bytes = read_memory(check->memory, 0xa5);
  size_t wrong = 0;
  for (size_t i = 0; i < check->count; ++i) {
    for (size_t lane = 0; lane < check->type->lanes; ++lane) {
      struct value actual = value_at(check->type, bytes, check->first + i, lane);
      struct value wanted = value_at(check->type, expected, i % (size / check->type->size), lane);
      if (actual.bits == wanted.bits || !print_mismatch(check, ++wrong, i, lane, actual)) continue;
      print_value(wanted);
      puts("");
    }
  }
  conclude(check, wrong);
  free(bytes);
}

// A scalar is right if it is in one of the ranges that have its index. REAL counts -0 as below 0,
// and from NAN to NAN is any NaN. WHOLE is for integers, and for the bits of a float.
struct range {
  size_t index;
  double real[3];
  cl_ulong whole[3], step;
};
#define REAL(i, expected, from, to)            \
  {                                            \
    .index = i, .real = { expected, from, to } \
  }
#define WHOLE(i, expected, from, to) STEPS(i, expected, from, to, 1)
#define STEPS(i, expected, from, to, by) \
  { .index = i, .whole = {expected, from, to}, .step = by }
#define ANY(i) WHOLE(i, 0, 0, CL_ULONG_MAX)

static int at_most(long double a, long double b) {
  return a < b || (a == b && (signbit(a) || !signbit(b)));
}

static int is_within(const struct range* range, struct value value) {
  cl_ulong mask = mask_of(value.scalar), above = (value.bits - range->whole[1]) & mask;
  if (range->step)
    return above <= ((range->whole[2] - range->whole[1]) & mask) && above % range->step == 0;
  long double number = number_of(value);
  if (isnan(range->real[1])) return isnan(number);
  return at_most(range->real[1], number) && at_most(number, range->real[2]);
}

static void print_bound(const char* before, const struct range* range, enum scalar scalar, int i) {
  printf("%s", before);
  if (range->step)
    print_value((struct value){scalar, range->whole[i] & mask_of(scalar)});
  else
    printf("%.*g", digits_of(scalar), range->real[i]);
}

// The table starts again when it ends before the memory does.
static void check_ranges(const struct check* check, const struct range* table, size_t size) {
  unsigned char* bytes = read_memory(check->memory, 0xa5);
  const struct range *end = table + size / sizeof *table, *next = table;
  size_t wrong = 0, lanes = check->type->lanes;
  for (size_t i = 0; i < check->count * lanes; ++i) {
    struct value actual = value_at(check->type, bytes, check->first + i / lanes, i % lanes);
    const struct range* own = next == end ? table : next;
    int right = 0;
    for (next = own; next != end && next->index == own->index; ++next)
      right |= is_within(next, actual);
    if (right || !print_mismatch(check, ++wrong, i / lanes, i % lanes, actual)) continue;
    print_bound("", own, actual.scalar, 0);
    for (const struct range* range = own; range != next; ++range) {
      print_bound(range == own ? ", accepting " : " or ", range, actual.scalar, 1);
      print_bound(" to ", range, actual.scalar, 2);
      if (range->step > 1) printf(" in steps of %d", (int)range->step);
    }
    puts("");
  }
  conclude(check, wrong);
  free(bytes);
}
