static cl_program from_source(const char* source, size_t size) {
  cl_program made;
  CREATE(made, clCreateProgramWithSource, context, 1, &source, &size);
  return made;
}

static cl_program from_binary(const unsigned char* binary, size_t size) {
  cl_program made;
  cl_int status = CL_SUCCESS;
  CREATE(made, clCreateProgramWithBinary, context, 1, &device, &size, &binary, &status);
  require("the binary's status", status);
  return made;
}

// Saves the binary of `built`, and loads it in the present context.
static cl_program reloaded(cl_program built) {
  size_t size = 0;
  CL(clGetProgramInfo, built, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
  unsigned char* binary = allocate(size);
  CL(clGetProgramInfo, built, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL);
  CL(clReleaseProgram, built);
  cl_program made = from_binary(binary, size);
  free(binary);
  return made;
}

// Of all the steps of one program.
static char* build_log;

static void add_to_log(cl_program built) {
  size_t size = 0, before = build_log ? strlen(build_log) : 0;
  CL(clGetProgramBuildInfo, built, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
  char *all = allocate(before + size + 1), *added = all + before;
  if (build_log) memcpy(all, build_log, before);
  if (size) CL(clGetProgramBuildInfo, built, device, CL_PROGRAM_BUILD_LOG, size, added, NULL);
  if (added[strspn(added, " \n")]) printf("build log:\n%s\n", added);
  free(build_log);
  build_log = strcat(all, "\n");
}

static cl_program require_built(const char* call, cl_int code, cl_program built) {
  cl_build_status status = CL_BUILD_NONE;
  if (built) add_to_log(built);
  require(call, code);
  CL(clGetProgramBuildInfo, built, device, CL_PROGRAM_BUILD_STATUS, sizeof status, &status, NULL);
  if (status == CL_BUILD_SUCCESS) return built;
  printf("%s succeeded, but the build status is %d\n", call, status);
  ++failures;
  exit(finish());
}

static cl_program build(cl_program made, const char* flags) {
  return require_built("clBuildProgram", clBuildProgram(made, 1, &device, flags, NULL, NULL), made);
}

static cl_program compile(cl_program made, const char* flags, cl_uint count,
                          const cl_program* headers, const char** names) {
  cl_int code = clCompileProgram(made, 1, &device, flags, count, headers, names, NULL, NULL);
  return require_built("clCompileProgram", code, made);
}

static cl_program link_parts(cl_uint count, const cl_program* parts, const char* flags) {
  cl_int code;
  cl_program made = clLinkProgram(context, 1, &device, flags, count, parts, NULL, NULL, &code);
  return require_built("clLinkProgram", code, made);
}

static void expect_in_log(const char* wanted) {
  if (build_log && strstr(build_log, wanted)) return;
  printf("the build log lacks \"%s\"\n", wanted);
  ++failures;
}

static cl_kernel create_kernel(cl_program built, const char* name) {
  cl_kernel made;
  CREATE(made, clCreateKernel, built, name);
  return made;
}

static void create_each_kernel(cl_program built) {
  cl_uint count = 0;
  CL(clCreateKernelsInProgram, built, 0, NULL, &count);
  cl_kernel* kernels = allocate(count * sizeof *kernels);
  if (count) CL(clCreateKernelsInProgram, built, count, kernels, NULL);
  for (cl_uint i = 0; i < count; ++i) CL(clReleaseKernel, kernels[i]);
  free(kernels);
}

static void require_host(int succeeded, const char* what) {
  if (succeeded) return;
  perror(what);
  _exit(2);
}

#include <ftw.h>
#include <sys/stat.h>
static char scratch[4096];
static int remove_entry(const char* path, const struct stat* status, int kind, struct FTW* walk) {
  (void)status, (void)kind, (void)walk;
  return remove(path);
}
static void remove_scratch(void) { nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }
// Enters a folder inside a temporary one, and first makes it if need be.
static void enter_folder(const char* path) {
  if (!scratch[0]) {
    const char* parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/repro-XXXXXX",
             parent && *parent == '/' ? parent : "/tmp");
    require_host(mkdtemp(scratch) != NULL, scratch);
    atexit(remove_scratch);
  }
  require_host(chdir(scratch) == 0, scratch);
  char* names = strcpy(allocate(strlen(path)), path);
  for (char* name = strtok(names, "/"); name; name = strtok(NULL, "/")) {
    mkdir(name, 0700);
    require_host(chdir(name) == 0, path);
  }
  free(names);
}

static void write_file(const char* folder, const char* name, const char* bytes, size_t size) {
  enter_folder(folder);
  FILE* file = fopen(name, "wb");
  require_host(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, name);
}
