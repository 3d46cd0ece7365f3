static cl_kernel kernel;

// A driver need not know, but it must say so.
static void query_arguments(void) {
  const cl_kernel_arg_info questions[] = {
      CL_KERNEL_ARG_TYPE_NAME, CL_KERNEL_ARG_ADDRESS_QUALIFIER, CL_KERNEL_ARG_ACCESS_QUALIFIER};
  char reply[4096];
  cl_uint count = 0;
  CL(clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
  for (cl_uint i = 0; i < 3 * count; ++i) {
    cl_int code = clGetKernelArgInfo(kernel, i / 3, questions[i % 3], sizeof reply, reply, NULL);
    if (code != CL_KERNEL_ARG_INFO_NOT_AVAILABLE) require("clGetKernelArgInfo", code);
  }
}

static void set_sampler(cl_uint argument, cl_bool normalized, cl_addressing_mode addressing,
                        cl_filter_mode filter) {
  cl_sampler sampler;
  CREATE(sampler, clCreateSampler, context, normalized, addressing, filter);
  CL(clSetKernelArg, kernel, argument, sizeof sampler, &sampler);
}

static void launch(cl_uint dimensions, const size_t* offset, const size_t* global,
                   const size_t* local) {
  cl_event event;
  cl_int status = CL_QUEUED;
  CL(clEnqueueNDRangeKernel, queue, kernel, dimensions, offset, global, local, 0, NULL, &event);
  cl_int waited = clWaitForEvents(1, &event);
  CL(clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
  if (waited != CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) require("clWaitForEvents", waited);
  require("the kernel's execution", status);
  require("clWaitForEvents", waited);
  CL(clReleaseEvent, event);
  CL(clReleaseKernel, kernel);
}

static FILE* captured;

static void capture_output(void) {
  CL(clFinish, queue);
  captured = tmpfile();
  real_output = dup(1);
  require_host(captured && real_output >= 0 && dup2(fileno(captured), 1) == 1, "tmpfile");
}

struct line {
  const char* bytes;
  size_t size;
};
#define LINE(text) \
  { text, sizeof text - 1 }

static int compare_lines(const void* left, const void* right) {
  const struct line *a = left, *b = right;
  int order = memcmp(a->bytes, b->bytes, a->size < b->size ? a->size : b->size);
  return order ? order : (a->size > b->size) - (a->size < b->size);
}

static void print_lines(const char* title, const struct line* lines, size_t count) {
  puts(title);
  for (size_t i = 0; i < count; ++i) printf("  %.*s\n", (int)lines[i].size, lines[i].bytes);
}

static void expect_output(struct line* wanted, size_t wanted_count, int any_order) {
  CL(clFinish, queue);
  dup2(real_output, 1);
  close(real_output);
  real_output = 1;
  fseek(captured, 0, SEEK_END);
  size_t size = (size_t)ftell(captured), count = 0, same = 0;
  char* printed = allocate(size);
  struct line* lines = allocate(size * sizeof *lines);
  rewind(captured);
  size = fread(printed, 1, size, captured);
  fclose(captured);
  for (size_t at = 0; at < size; at += lines[count++].size + 1) {
    const char* end = memchr(printed + at, '\n', size - at);
    lines[count] = (struct line){printed + at, end ? (size_t)(end - printed) - at : size - at};
  }
  if (any_order) qsort(lines, count, sizeof *lines, compare_lines);
  if (any_order && wanted_count) qsort(wanted, wanted_count, sizeof *wanted, compare_lines);
  while (same < count && same < wanted_count && !compare_lines(lines + same, wanted + same)) ++same;
  if (same != count || same != wanted_count) {
    print_lines("the kernel printed:", lines, count);
    print_lines(any_order ? "expected, in any order:" : "expected:", wanted, wanted_count);
    ++failures;
  }
  free(lines);
  free(printed);
}
