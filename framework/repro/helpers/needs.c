// The caller frees it.
static void* device_answer(cl_device_info what, size_t* size) {
  CL(clGetDeviceInfo, device, what, 0, NULL, size);
  void* bytes = allocate(*size);
  CL(clGetDeviceInfo, device, what, *size, bytes, NULL);
  return bytes;
}

static void need_extension(const char* name) {
  size_t size;
  char* names = device_answer(CL_DEVICE_EXTENSIONS, &size);
  char* found = strtok(names, " \t\n");
  while (found && strcmp(found, name) != 0) found = strtok(NULL, " \t\n");
  if (!found) skip("the device lacks", name);
  free(names);
}

static void need_feature(const char* name) {
  size_t size, i = 0;
  char* version = device_answer(CL_DEVICE_VERSION, &size);
  int has_list = strcmp(version, "OpenCL 3") >= 0;
  free(version);
  if (!has_list) return;
  cl_name_version* features = device_answer(CL_DEVICE_OPENCL_C_FEATURES, &size);
  while (i < size / sizeof *features && strcmp(features[i].name, name) != 0) ++i;
  if (i == size / sizeof *features) skip("the device lacks", name);
  free(features);
}

static void need_images(void) {
  cl_bool has_them = CL_FALSE;
  CL(clGetDeviceInfo, device, CL_DEVICE_IMAGE_SUPPORT, sizeof has_them, &has_them, NULL);
  if (!has_them) skip("the device lacks", "images");
}
