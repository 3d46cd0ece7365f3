// Each answer replaces the one before.
static char answer[4096];

static const char* argument_text(cl_uint argument, cl_kernel_arg_info what) {
  CL(clGetKernelArgInfo, kernel, argument, what, sizeof answer, answer, NULL);
  return answer;
}

static cl_ulong argument_code(cl_uint argument, cl_kernel_arg_info what) {
  cl_ulong code = 0;
  size_t size = what == CL_KERNEL_ARG_TYPE_QUALIFIER ? sizeof(cl_ulong) : sizeof(cl_uint);
  CL(clGetKernelArgInfo, kernel, argument, what, size, &code, NULL);
  return code;
}

static cl_uint argument_named(const char* name) {
  cl_uint argument = 0;  // Past the last, the query fails.
  while (strcmp(argument_text(argument, CL_KERNEL_ARG_NAME), name) != 0) ++argument;
  return argument;
}

static const char* argument_class(cl_uint argument) {
  const char* name = argument_text(argument, CL_KERNEL_ARG_TYPE_NAME);
  cl_ulong space = argument_code(argument, CL_KERNEL_ARG_ADDRESS_QUALIFIER);
  cl_ulong use = argument_code(argument, CL_KERNEL_ARG_ACCESS_QUALIFIER);
  if (strcmp(name, "sampler_t") == 0) return "sampler";
  if (use != CL_KERNEL_ARG_ACCESS_NONE && !strchr(name, '*'))
    return use == CL_KERNEL_ARG_ACCESS_READ_ONLY ? "image to read" : "image to write";
  if (space == CL_KERNEL_ARG_ADDRESS_LOCAL) return "local";
  return space == CL_KERNEL_ARG_ADDRESS_PRIVATE ? "value" : "buffer";
}

static const char* required_group_size(void) {
  size_t sizes[3];
  CL(clGetKernelWorkGroupInfo, kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof sizes,
     sizes, NULL);
  snprintf(answer, sizeof answer, "%zu %zu %zu", sizes[0], sizes[1], sizes[2]);
  return answer;
}

static const char* without_spaces(const char* spaced) {
  char* end = answer;
  for (; *spaced; ++spaced)
    if (!strchr(" \t\r\n", *spaced)) *end++ = *spaced;
  *end = '\0';
  return answer;
}

static void expect_text(const char* topic, const char* actual, const char* expected) {
  if (strcmp(actual, expected) == 0) return;
  printf("%s: actual \"%s\", expected \"%s\"\n", topic, actual, expected);
  ++failures;
}

static void expect_code(const char* topic, cl_ulong actual, cl_ulong expected) {
  if (actual == expected) return;
  printf("%s: actual %#x, expected %#x\n", topic, (unsigned)actual, (unsigned)expected);
  ++failures;
}

// `names` ends with NULL. A pointer counts as what it points to.
static void expect_type_among(const char* topic, cl_uint argument, const char** names) {
  argument_text(argument, CL_KERNEL_ARG_TYPE_NAME);
  answer[strcspn(answer, "*")] = '\0';
  for (const char** name = names; *name; ++name)
    if (strcmp(answer, *name) == 0) return;
  printf("%s: actual \"%s\", expected a type of another size\n", topic, answer);
  ++failures;
}

// In any order. `items` have no spaces, and end with NULL.
static void expect_attributes(const char** items) {
  CL(clGetKernelInfo, kernel, CL_KERNEL_ATTRIBUTES, sizeof answer, answer, NULL);
  printf("attributes: %s\n", without_spaces(answer));
  for (; *items; ++items) {
    char* found = strstr(answer, *items);
    if (found)
      memset(found, ',', strlen(*items));
    else
      expect_text("a missing attribute", "", *items);
  }
  expect_text("other attributes", answer + strspn(answer, ","), "");
}
