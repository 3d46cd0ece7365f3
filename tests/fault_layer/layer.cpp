// The entry points that the ICD loader looks for, and the table of intercepted calls.

#include <algorithm>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "driver.h"
#include "process.h"
#include "rule.h"
#include "trigger.h"

namespace shoat::fault {
namespace {

using Table = cl_icd_dispatch;
using Calls = std::vector<std::string_view>;

Table hooks{};               // the loader passes a null entry straight to the driver
Trigger* trigger = nullptr;  // never destroyed: static destructors still call OpenCL

void note_program(cl_context /*context*/, cl_uint count, const char** strings,
                  const std::size_t* lengths, cl_int* /*error*/) {
  trigger->note_program(joined_source(count, strings, lengths));
  trigger->note_origin("source");
}

constexpr auto note_binary = [](auto... /*unused*/) { trigger->note_origin("binary"); };
constexpr auto note_il = [](auto... /*unused*/) { trigger->note_origin("il"); };
constexpr auto note_link = [](auto... /*unused*/) { trigger->note_origin("link"); };

constexpr auto note_options = [](cl_program /*program*/, cl_uint /*count*/,
                                 const cl_device_id* /*devices*/, const char* options,
                                 auto... /*unused*/) {
  trigger->note_options(options != nullptr ? options : "");
};

constexpr auto note_buffer = [](cl_context /*context*/, cl_mem_flags flags, auto... /*unused*/) {
  trigger->note_buffer((flags & CL_MEM_USE_HOST_PTR) != 0 ? "host" : "device");
};

void note_kernel(cl_program /*program*/, const char* name, cl_int* /*error*/) {
  if (name != nullptr) trigger->note_kernel(name);
}

std::vector<Action> fire(std::string_view call) {
  std::vector<Action> fired = trigger->fire(call);
  for (const Action& action : fired) act_on_process(action, call, trigger->latest_kernel());
  return fired;
}

// A call either returns its error, or returns an object and has the error as its last parameter.
template <typename Result, typename... Args>
Result fail_with(cl_int code, Args... args) {
  if constexpr (std::is_pointer_v<Result>) {
    if (cl_int* error = std::get<sizeof...(Args) - 1>(std::tuple(args...))) *error = code;
    return nullptr;
  } else {
    return code;
  }
}

// `Falsify` stands in for the driver's function. `Note` sees the arguments before any rule does.
template <auto Entry, auto Falsify = nullptr, auto Note = nullptr>
std::string_view intercept(std::string_view name) {
  static const std::string_view call = name;
  hooks.*Entry = [](auto... args) {
    using Result = decltype((driver->*Entry)(args...));
    if constexpr (!std::is_null_pointer_v<decltype(Note)>) Note(args...);
    const std::vector<Action> fired = fire(call);
    if (const Action* error = find_action(fired, Effect::kError)) {
      return fail_with<Result>(error->number, args...);
    }
    if constexpr (std::is_null_pointer_v<decltype(Falsify)>) {
      return (driver->*Entry)(args...);
    } else {
      return Falsify(fired, args...);
    }
  };
  return call;
}

// Returns the names that a rule may use. Two forms of one call share a name.
Calls intercept_all() {
  return {
      intercept<&Table::clGetPlatformIDs>("clGetPlatformIDs"),
      intercept<&Table::clGetDeviceIDs>("clGetDeviceIDs"),
      intercept<&Table::clGetDeviceInfo, get_device_info>("clGetDeviceInfo"),
      intercept<&Table::clCreateContext>("clCreateContext"),
      intercept<&Table::clCreateCommandQueue>("clCreateCommandQueue"),
      intercept<&Table::clCreateCommandQueueWithProperties>("clCreateCommandQueue"),
      intercept<&Table::clCreateProgramWithSource, create_program, note_program>(
          "clCreateProgramWithSource"),
      intercept<&Table::clCreateProgramWithBinary, nullptr, note_binary>(
          "clCreateProgramWithBinary"),
      intercept<&Table::clCreateProgramWithIL, nullptr, note_il>("clCreateProgramWithIL"),
      intercept<&Table::clBuildProgram, nullptr, note_options>("clBuildProgram"),
      intercept<&Table::clCompileProgram, nullptr, note_options>("clCompileProgram"),
      intercept<&Table::clLinkProgram, nullptr, note_link>("clLinkProgram"),
      intercept<&Table::clGetProgramInfo>("clGetProgramInfo"),
      intercept<&Table::clGetKernelArgInfo>("clGetKernelArgInfo"),
      intercept<&Table::clCreateKernel, nullptr, note_kernel>("clCreateKernel"),
      intercept<&Table::clCreateBuffer, nullptr, note_buffer>("clCreateBuffer"),
      intercept<&Table::clCreateImage>("clCreateImage"),
      intercept<&Table::clCreateImage2D>("clCreateImage"),
      intercept<&Table::clSetKernelArg>("clSetKernelArg"),
      intercept<&Table::clEnqueueNDRangeKernel, launch>("clEnqueueNDRangeKernel"),
      intercept<&Table::clWaitForEvents>("clWaitForEvents"),
      intercept<&Table::clGetEventInfo, get_event_info>("clGetEventInfo"),
      intercept<&Table::clFinish>("clFinish"),
      intercept<&Table::clEnqueueReadBuffer, read_buffer>("clEnqueueReadBuffer"),
      intercept<&Table::clEnqueueReadImage, read_image>("clEnqueueReadImage"),
      intercept<&Table::clEnqueueMapBuffer, map_buffer>("clEnqueueMapBuffer"),
      intercept<&Table::clReleaseKernel>("clReleaseKernel"),
      intercept<&Table::clReleaseMemObject>("clReleaseMemObject"),
      intercept<&Table::clReleaseProgram>("clReleaseProgram"),
      intercept<&Table::clReleaseContext>("clReleaseContext"),
      kExitCall,
  };
}

void start(const Table* below) {
  driver = below;
  const char* rules = std::getenv("SHOAT_FAULTS");
  trigger = new Trigger(parse_rules(rules != nullptr ? rules : "", intercept_all()));
  std::atexit([] { fire(kExitCall); });
}

}  // namespace
}  // namespace shoat::fault

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                  void* param_value, size_t* param_value_size_ret) {
  constexpr cl_layer_api_version kVersion = CL_LAYER_API_VERSION_100;
  if (param_name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  return shoat::fault::answer_query(&kVersion, sizeof kVersion, param_value_size, param_value,
                                    param_value_size_ret);
}

cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const cl_icd_dispatch* target_dispatch,
                               cl_uint* num_entries_ret,
                               const cl_icd_dispatch** layer_dispatch_ret) {
  constexpr auto kEntries = static_cast<cl_uint>(sizeof(cl_icd_dispatch) / sizeof(void*));
  shoat::fault::start(target_dispatch);
  *num_entries_ret = std::min(num_entries, kEntries);
  *layer_dispatch_ret = &shoat::fault::hooks;
  return CL_SUCCESS;
}
