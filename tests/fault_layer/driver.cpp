#include "driver.h"

#include <cstring>

namespace shoat::fault {
namespace {

const Action* replacement_text(Fired fired, cl_device_info query) {
  if (query == CL_DRIVER_VERSION) return find_action(fired, Effect::kDriver);
  if (query == CL_DEVICE_NAME) return find_action(fired, Effect::kName);
  return nullptr;
}

bool is_fp_config(cl_device_info query) {
  return query == CL_DEVICE_HALF_FP_CONFIG || query == CL_DEVICE_SINGLE_FP_CONFIG ||
         query == CL_DEVICE_DOUBLE_FP_CONFIG;
}

// A read that is to be corrupted is made blocking, or the driver would overwrite the damage.
template <typename Read>
cl_int read_back(Fired fired, cl_bool blocking, void* data, Read read) {
  if (find_action(fired, Effect::kCorrupt) == nullptr) return read(blocking);
  const cl_int result = read(CL_TRUE);
  // Not the lowest bit, which a tolerance of one ULP would forgive.
  if (result == CL_SUCCESS) *static_cast<std::byte*>(data) ^= std::byte{0x40};
  return result;
}

}  // namespace

cl_int answer_query(const void* answer, std::size_t answer_size, std::size_t size, void* value,
                    std::size_t* size_out) {
  if (size_out != nullptr) *size_out = answer_size;
  if (value == nullptr) return CL_SUCCESS;
  if (size < answer_size) return CL_INVALID_VALUE;
  std::memcpy(value, answer, answer_size);
  return CL_SUCCESS;
}

cl_int get_device_info(Fired fired, cl_device_id device, cl_device_info query, std::size_t size,
                       void* value, std::size_t* size_out) {
  if (const Action* action = replacement_text(fired, query)) {
    return answer_query(action->text.c_str(), action->text.size() + 1, size, value, size_out);
  }
  const cl_int result = driver->clGetDeviceInfo(device, query, size, value, size_out);
  if (result == CL_SUCCESS && value != nullptr && is_fp_config(query) &&
      find_action(fired, Effect::kNoDenormals) != nullptr) {
    *static_cast<cl_device_fp_config*>(value) &= ~cl_device_fp_config{CL_FP_DENORM};
  }
  return result;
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
  return read_back(fired, blocking, data, [&](cl_bool block) {
    return driver->clEnqueueReadBuffer(queue, buffer, block, offset, size, data, wait_count,
                                       wait_list, event);
  });
}

cl_int read_image(Fired fired, cl_command_queue queue, cl_mem image, cl_bool blocking,
                  const std::size_t* origin, const std::size_t* region, std::size_t row_pitch,
                  std::size_t slice_pitch, void* data, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return read_back(fired, blocking, data, [&](cl_bool block) {
    return driver->clEnqueueReadImage(queue, image, block, origin, region, row_pitch, slice_pitch,
                                      data, wait_count, wait_list, event);
  });
}

}  // namespace shoat::fault
