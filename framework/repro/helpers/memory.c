struct memory {
  const char* name;
  size_t size;
  size_t guard;      // Bytes behind a buffer, which no kernel may change.
  size_t region[3];  // Of an image.
  int is_mapped;     // How a buffer is read.
  cl_mem handle;
};

// The contents of `memory`: the `period` bytes of `data`, over and over.
static unsigned char* repeated(const struct memory* memory, const void* data, size_t period) {
  unsigned char* bytes = allocate(memory->size + memory->guard);
  for (size_t i = 0; i < memory->size; ++i) bytes[i] = ((const unsigned char*)data)[i % period];
  return bytes;
}

// Unlike zeros, small numbers, text, and the guards of other buffers.
static unsigned char guard_byte(const struct memory* memory, size_t i) {
  return (unsigned char)(0x81 + (i % 251 * 7 + (size_t)memory / sizeof *memory % 62 * 17) % 62);
}

static unsigned char* guarded(const struct memory* memory, const void* data, size_t period) {
  unsigned char* bytes = repeated(memory, data, period);
  for (size_t i = 0; i < memory->guard; ++i) bytes[memory->size + i] = guard_byte(memory, i);
  return bytes;
}

static void create_buffer(struct memory* memory, const void* data, size_t period) {
  unsigned char* bytes = guarded(memory, data, period);
  CREATE(memory->handle, clCreateBuffer, context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,
         memory->size + memory->guard, bytes);
  free(bytes);
}

// Its pages are never freed, since a driver may use them after the buffer's release.
static void create_host_buffer(struct memory* memory, const void* data, size_t period) {
  size_t size = memory->size + memory->guard;
  unsigned char* bytes = guarded(memory, data, period);
  void* pages;
  if (posix_memalign(&pages, 4096, size)) require("posix_memalign", CL_OUT_OF_HOST_MEMORY);
  CREATE(memory->handle, clCreateBuffer, context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, size,
         memcpy(pages, bytes, size));
  free(bytes);
}

static void read_buffer(const struct memory* memory, size_t offset, size_t size, void* bytes) {
  void* mapped;
  if (!memory->is_mapped) {
    CL(clEnqueueReadBuffer, queue, memory->handle, CL_TRUE, offset, size, bytes, 0, NULL, NULL);
    return;
  }
  CREATE(mapped, clEnqueueMapBuffer, queue, memory->handle, CL_TRUE, CL_MAP_READ, offset, size, 0,
         NULL, NULL);
  memcpy(bytes, mapped, size);
  CL(clEnqueueUnmapMemObject, queue, memory->handle, mapped, 0, NULL, NULL);
  CL(clFinish, queue);
}

static void check_guard(const struct memory* memory) {
  unsigned char* bytes = allocate(memory->guard);
  size_t i = 0;
  read_buffer(memory, memory->size, memory->guard, bytes);
  while (i < memory->guard && bytes[i] == guard_byte(memory, i)) ++i;
  if (i < memory->guard) {
    printf("%s: byte %zu past its end was overwritten\n", memory->name, i);
    ++failures;
  }
  free(bytes);
}

// One sub-buffer for each region, however often it is passed.
static const cl_mem* part_of(const struct memory* memory, size_t origin, size_t size) {
  static struct part {
    cl_mem parent, handle;
    cl_buffer_region region;
    struct part* next;
  } * parts;
  struct part* part;
  for (part = parts; part; part = part->next)
    if (part->parent == memory->handle && part->region.origin == origin &&
        part->region.size == size)
      return &part->handle;
  part = allocate(sizeof *part);
  *part = (struct part){memory->handle, NULL, {origin, size}, parts};
  CREATE(part->handle, clCreateSubBuffer, part->parent, CL_MEM_READ_WRITE,
         CL_BUFFER_CREATE_TYPE_REGION, &part->region);
  parts = part;
  return &part->handle;
}

static cl_mem backing_buffer(cl_mem_flags flags, size_t size) {
  cl_mem made;
  CREATE(made, clCreateBuffer, context, flags, size, NULL);
  return made;
}

static void write_memory(const struct memory* memory, const void* bytes) {
  if (memory->region[0])
    CL(clEnqueueWriteImage, queue, memory->handle, CL_TRUE, (size_t[3]){0}, memory->region, 0, 0,
       bytes, 0, NULL, NULL);
  else
    CL(clEnqueueWriteBuffer, queue, memory->handle, CL_TRUE, 0, memory->size, bytes, 0, NULL, NULL);
}

static void fill_image(const struct memory* image, const void* data, size_t period) {
  size_t pixel = 0, wanted = image->size / image->region[0] / image->region[1] / image->region[2];
  CL(clGetImageInfo, image->handle, CL_IMAGE_ELEMENT_SIZE, sizeof pixel, &pixel, NULL);
  if (pixel != wanted) {
    printf("%s: a pixel has %zu bytes, expected %zu\n", image->name, pixel, wanted);
    ++failures;
    exit(finish());
  }
  unsigned char* bytes = repeated(image, data, period);
  write_memory(image, bytes);
  free(bytes);
}

// A read that does nothing leaves `filler`.
static unsigned char* read_memory(const struct memory* memory, int filler) {
  unsigned char* bytes = memset(allocate(memory->size), filler, memory->size);
  if (memory->region[0])
    CL(clEnqueueReadImage, queue, memory->handle, CL_TRUE, (size_t[3]){0}, memory->region, 0, 0,
       bytes, 0, NULL, NULL);
  else
    read_buffer(memory, 0, memory->size, bytes);
  return bytes;
}

static void copy_memory(const struct memory* from, const struct memory* to) {
  unsigned char* bytes = read_memory(from, 0xa5);
  write_memory(to, bytes);
  free(bytes);
}
