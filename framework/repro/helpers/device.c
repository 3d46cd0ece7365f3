static cl_platform_id platform;
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static int failures, finished;

static int finish(void) {
  finished = 1;
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}

// Set while a call is meant to fail.
static jmp_buf* catcher;
static cl_int last_error;

static int real_output = 1;  // Another while what a kernel prints is captured.

static void require(const char* call, cl_int code) {
  if (code == CL_SUCCESS) return;
  dup2(real_output, 1);
  printf("%s: error %d\n", call, code);
  last_error = code;
  // No test expects an error of a query or a release.
  if (catcher && strncmp(call, "clGet", 5) != 0 && strncmp(call, "clRelease", 9) != 0)
    longjmp(*catcher, 1);
  ++failures;
  exit(finish());
}

#define CL(function, ...) require(#function, function(__VA_ARGS__))

#define CREATE(object, function, ...)                                             \
  (last_error = CL_SUCCESS, (object) = function(__VA_ARGS__, &last_error),        \
   require(#function, last_error), require(#function " gave null", !(object)))

// `codes` ends with CL_SUCCESS.
static void expect_error(void (*calls)(void), const cl_int* codes) {
  jmp_buf here;
  catcher = &here;
  if (setjmp(here) == 0) {
    calls();
    last_error = CL_SUCCESS;
  }
  catcher = NULL;
  for (size_t i = 0; codes[i] != CL_SUCCESS; ++i)
    if (codes[i] == last_error) return;
  printf("got %s, expected one of:", last_error ? "that error" : "no error");
  for (size_t i = 0; codes[i] != CL_SUCCESS; ++i) printf(" %d", codes[i]);
  puts("");
  ++failures;
}

static void* allocate(size_t size) {
  void* bytes = calloc(size + 1, 1);
  if (!bytes) require("calloc", CL_OUT_OF_HOST_MEMORY);
  return bytes;
}

static void refuse_early_exit(void) {
  if (finished) return;
  puts("the driver called exit()\nFAIL");
  _exit(1);
}

static void time_out(int number) {
  static const char text[] = "timed out\nFAIL\n";
  (void)number, (void)!write(real_output, text, sizeof text - 1);
  _exit(1);
}

// The test says nothing of this machine, and `git bisect run` reads the code that way.
static void skip(const char* why, const char* name) {
  printf("%s %s\nSKIP\n", why, name);
  _exit(125);
}

// Takes the first device whose "PLATFORM: DEVICE" is `wanted`, or only has it in it if `in_part`.
// With none, lists them all.
static int find_device(const char* wanted, int in_part, char name[1024]) {
  cl_platform_id platforms[64];
  cl_uint platform_count = 0;
  if (clGetPlatformIDs(64, platforms, &platform_count) != CL_SUCCESS) return 0;
  for (cl_uint p = 0; p < platform_count && p < 64; ++p) {
    cl_device_id devices[64];
    cl_uint count = 0;
    platform = platforms[p];
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 64, devices, &count) != CL_SUCCESS) continue;
    for (cl_uint d = 0; d < count && d < 64; ++d) {
      device = devices[d];
      CL(clGetPlatformInfo, platform, CL_PLATFORM_NAME, 500, name, NULL);
      strcat(name, ": ");
      CL(clGetDeviceInfo, device, CL_DEVICE_NAME, 500, name + strlen(name), NULL);
      if (wanted && (in_part ? strstr(name, wanted) != NULL : strcmp(name, wanted) == 0)) return 1;
      if (!wanted) printf("found %s\n", name);
    }
  }
  return 0;
}

static void create_context(void) {
  cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
  CREATE(context, clCreateContext, properties, 1, &device, NULL, NULL);
  CREATE(queue, clCreateCommandQueue, context, device, 0);
}

static void replace_context(void) {
  CL(clReleaseCommandQueue, queue);
  CL(clReleaseContext, context);  // Its programs keep it alive.
  create_context();
}

// Another driver is never taken unasked: it would pass when this one merely fails to load.
static void start(const char* chosen, const char* usual_platform, const char* usual_device) {
  char name[1024], version[1024];
  setvbuf(stdout, NULL, _IONBF, 0);
  atexit(refuse_early_exit);
  signal(SIGALRM, time_out);
  alarm(TIMEOUT);
  const char* part = chosen ? chosen : usual_platform;
  if (!find_device(chosen ? chosen : usual_device, 0, name) && !find_device(part, 1, name)) {
    find_device(NULL, 0, name);
    skip("give a part of a device's name: none has", part);
  }
  CL(clGetDeviceInfo, device, CL_DRIVER_VERSION, sizeof version, version, NULL);
  printf("device: %s, driver %s\n", name, version);
  create_context();
}
