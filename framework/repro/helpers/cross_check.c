static void check_same(const struct memory* a, const struct memory* b, const struct type* type) {
  unsigned char* expected = read_memory(b, 0x7f);
  check_equal(&(struct check){.memory = a, .type = type, .count = a->size / type->size}, expected,
              b->size);
  free(expected);
}

static double root_mean_square(const struct type* type, const unsigned char* a,
                               const unsigned char* b, size_t size) {
  size_t scalars = size / type->size * type->lanes;
  long double sum = 0;
  for (size_t i = 0; i < scalars; ++i) {
    struct value x = value_at(type, a, i / type->lanes, i % type->lanes);
    struct value y = value_at(type, b, i / type->lanes, i % type->lanes);
    long double difference = x.bits == y.bits ? 0 : number_of(x) - number_of(y);
    sum += difference * difference;
  }
  return (double)sqrtl(sum / scalars);
}

// The earth mover's distance between the histograms of the channel, of four, where it is largest.
static double histogram_distance(const struct type* type, const unsigned char* a,
                                 const unsigned char* b, size_t size) {
  double surplus[4][256] = {{0}}, largest = 0;
  (void)type;
  for (size_t i = 0; i < size; ++i) ++surplus[i % 4][a[i]], --surplus[i % 4][b[i]];
  for (int channel = 0; channel < 4; ++channel) {
    double carried = 0, work = 0;
    for (int bin = 0; bin < 256; ++bin) work += fabs(carried += surplus[channel][bin]);
    largest = fmax(largest, work);
  }
  return largest * 4 / (double)size / 256;
}

static void check_near(const struct memory* a, const struct memory* b, const struct type* type,
                       double measure(const struct type*, const unsigned char*,
                                      const unsigned char*, size_t),
                       double tolerance) {
  unsigned char *ours = read_memory(a, 0), *theirs = read_memory(b, 0x7f);
  double distance = measure(type, ours, theirs, a->size);
  if (!(distance <= tolerance)) {
    printf("%s is %g from %s, expected at most %g\n", a->name, distance, b->name, tolerance);
    ++failures;
  }
  free(ours);
  free(theirs);
}
