#include "driver.h"

#include <cstring>
#include <fstream>
#include <sstream>

namespace shoat::fault {
namespace {

// A read that is to be damaged is made blocking, or the driver would overwrite the damage.
template <typename Read>
cl_int read_back(Fired fired, cl_bool blocking, void* data, std::size_t size, Read read) {
  const Action* corrupt = find_action(fired, Effect::kCorrupt);
  const Action* complement = find_action(fired, Effect::kComplement);
  const cl_int result = read(corrupt != nullptr || complement != nullptr ? CL_TRUE : blocking);
  if (result != CL_SUCCESS) return result;
  const std::span bytes(static_cast<std::byte*>(data), size);
  // Not the lowest bit, which a tolerance of one ULP would forgive.
  if (corrupt != nullptr) bytes[0] ^= std::byte{0x40};
  for (const Action& action : fired) {
    const auto offset = static_cast<std::size_t>(action.number);
    if (action.effect == Effect::kComplement && offset < size) bytes[offset] = ~bytes[offset];
  }
  return result;
}

std::string text_in(const std::string& path) {
  const std::ifstream file(path);
  if (!file) die("cannot read " + path);
  return (std::ostringstream() << file.rdbuf()).str();
}

}  // namespace

std::string joined_source(cl_uint count, const char** strings, const std::size_t* lengths) {
  std::string source;
  for (cl_uint i = 0; strings != nullptr && i < count && strings[i] != nullptr; ++i) {
    const bool has_length = lengths != nullptr && lengths[i] != 0;
    source.append(strings[i], has_length ? lengths[i] : std::strlen(strings[i]));
  }
  return source;
}

cl_program create_program(Fired fired, cl_context context, cl_uint count, const char** strings,
                          const std::size_t* lengths, cl_int* error) {
  const Action* prepend = find_action(fired, Effect::kPrepend);
  if (prepend == nullptr)
    return driver->clCreateProgramWithSource(context, count, strings, lengths, error);
  const std::string source =
      text_in(prepend->text) + "\n#line 1\n" + joined_source(count, strings, lengths);
  const char* text = source.c_str();
  return driver->clCreateProgramWithSource(context, 1, &text, nullptr, error);
}

cl_int get_event_info(Fired fired, cl_event event, cl_event_info query, std::size_t size,
                      void* value, std::size_t* size_out) {
  const cl_int result = driver->clGetEventInfo(event, query, size, value, size_out);
  const Action* status = find_action(fired, Effect::kStatus);
  if (result == CL_SUCCESS && value != nullptr && query == CL_EVENT_COMMAND_EXECUTION_STATUS &&
      status != nullptr) {
    *static_cast<cl_int*>(value) = status->number;
  }
  return result;
}

cl_int launch(Fired fired, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
              const std::size_t* offset, const std::size_t* global, const std::size_t* local,
              cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  if (find_action(fired, Effect::kDrop) == nullptr) {
    return driver->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local,
                                          wait_count, wait_list, event);
  }
  if (event == nullptr) return CL_SUCCESS;
  // Unlike a user event, a marker has a queue and profiling times, as a launch does.
  const cl_int result = driver->clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event);
  return result == CL_SUCCESS ? driver->clWaitForEvents(1, event) : result;
}

cl_int read_buffer(Fired fired, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                   std::size_t offset, std::size_t size, void* data, cl_uint wait_count,
                   const cl_event* wait_list, cl_event* event) {
  return read_back(fired, blocking, data, size, [&](cl_bool block) {
    return driver->clEnqueueReadBuffer(queue, buffer, block, offset, size, data, wait_count,
                                       wait_list, event);
  });
}

void* map_buffer(Fired fired, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                 cl_map_flags flags, std::size_t offset, std::size_t size, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event, cl_int* error) {
  const bool is_stale = find_action(fired, Effect::kStale) != nullptr;
  void* data = driver->clEnqueueMapBuffer(queue, buffer, is_stale ? CL_TRUE : blocking, flags,
                                          offset, size, wait_count, wait_list, event, error);
  if (is_stale && data != nullptr) *static_cast<std::byte*>(data) = std::byte{0};
  return data;
}

cl_int read_image(Fired fired, cl_command_queue queue, cl_mem image, cl_bool blocking,
                  const std::size_t* origin, const std::size_t* region, std::size_t row_pitch,
                  std::size_t slice_pitch, void* data, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  std::size_t pixel_size = 0;
  driver->clGetImageInfo(image, CL_IMAGE_ELEMENT_SIZE, sizeof pixel_size, &pixel_size, nullptr);
  const std::size_t size = pixel_size * region[0] * region[1] * region[2];
  return read_back(fired, blocking, data, size, [&](cl_bool block) {
    return driver->clEnqueueReadImage(queue, image, block, origin, region, row_pitch, slice_pitch,
                                      data, wait_count, wait_list, event);
  });
}

}  // namespace shoat::fault
