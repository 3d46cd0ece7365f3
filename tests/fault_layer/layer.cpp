// The entry points that the ICD loader looks for, and the table of intercepted calls.

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "driver.h"
#include "ledger.h"
#include "pose.h"
#include "process.h"
#include "query.h"
#include "rule.h"
#include "trigger.h"

namespace shoat::fault {
namespace {

using Calls = std::vector<std::string_view>;

Table hooks{};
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

std::string log_subject(std::int32_t query) {
  const std::string kernel = trigger->latest_kernel();
  return (kernel.empty() ? "-" : kernel) + (query == 0 ? "" : ' ' + std::to_string(query));
}

std::vector<Action> fire(std::string_view call, std::int32_t query = 0) {
  std::vector<Action> fired = trigger->fire(call, query);
  for (const Action& action : fired) act_on_process(action, call, log_subject(query));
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

// `Falsify` stands in for the driver's function.
template <auto Entry, auto Falsify, typename... Args>
auto pass_on(Fired fired, Args... args) -> decltype((driver->*Entry)(args...)) {
  if (const Action* error = find_action(fired, Effect::kError))
    return fail_with<decltype((driver->*Entry)(args...))>(error->number, args...);
  if constexpr (std::is_null_pointer_v<decltype(Falsify)>) {
    return (driver->*Entry)(args...);
  } else {
    return Falsify(fired, args...);
  }
}

// `Note` sees the arguments before any rule does.
template <auto Entry, auto Falsify = nullptr, auto Note = nullptr>
std::string_view intercept(std::string_view name) {
  static const std::string_view call = name;
  hooks.*Entry = [](auto... args) {
    if constexpr (!std::is_null_pointer_v<decltype(Note)>) Note(args...);
    return pass_on<Entry, Falsify>(fire(call), args...);
  };
  return call;
}

// A clGet*Info call, whose last four parameters are the query and those of a Reply.
template <auto Entry, auto Falsify = nullptr>
std::string_view intercept_query(std::string_view name) {
  static const std::string_view call = name;
  hooks.*Entry = [](auto... args) {
    constexpr std::size_t kQuery = sizeof...(args) - 4;
    std::tuple all(args...);
    const std::vector<Action> fired = fire(call, static_cast<std::int32_t>(std::get<kQuery>(all)));
    auto& size = std::get<kQuery + 1>(all);
    auto& value = std::get<kQuery + 2>(all);
    auto& size_out = std::get<kQuery + 3>(all);
    return falsify_reply(fired, {size, value, size_out}, [&](Reply reply) {
      std::tie(size, value, size_out) = std::tie(reply.size, reply.value, reply.size_out);
      return std::apply([&](auto... each) { return pass_on<Entry, Falsify>(fired, each...); }, all);
    });
  };
  return call;
}

#define CALL(name, ...) intercept<&Table::name __VA_OPT__(, ) __VA_ARGS__>(#name)
#define QUERY(name, ...) intercept_query<&Table::name __VA_OPT__(, ) __VA_ARGS__>(#name)

// Returns the names that a rule may use.
Calls intercept_all() {
  return {
      CALL(clGetPlatformIDs),
      QUERY(clGetPlatformInfo),
      CALL(clGetDeviceIDs),
      QUERY(clGetDeviceInfo, get_device_info),
      CALL(clCreateContext),
      CALL(clCreateCommandQueue),
      CALL(clCreateProgramWithSource, create_program, note_program),
      CALL(clCreateProgramWithBinary, nullptr, note_binary),
      CALL(clCreateProgramWithIL, nullptr, note_il),
      CALL(clSetProgramSpecializationConstant),
      CALL(clBuildProgram, nullptr, note_options),
      CALL(clCompileProgram, nullptr, note_options),
      CALL(clLinkProgram, nullptr, note_link),
      QUERY(clGetProgramInfo),
      QUERY(clGetProgramBuildInfo),
      CALL(clCreateKernel, nullptr, note_kernel),
      CALL(clCreateKernelsInProgram),
      QUERY(clGetKernelInfo),
      QUERY(clGetKernelArgInfo),
      QUERY(clGetKernelWorkGroupInfo),
      CALL(clCreateBuffer, nullptr, note_buffer),
      CALL(clCreateSubBuffer),
      CALL(clSetMemObjectDestructorCallback),
      CALL(clGetSupportedImageFormats),
      CALL(clCreateImage),
      CALL(clCreateImage2D),
      CALL(clCreateImage3D),
      QUERY(clGetImageInfo),
      CALL(clCreateSampler),
      CALL(clEnqueueWriteBuffer),
      CALL(clEnqueueWriteImage),
      CALL(clSetKernelArg),
      CALL(clEnqueueNDRangeKernel, launch),
      CALL(clWaitForEvents),
      QUERY(clGetEventInfo, get_event_info),
      CALL(clFinish),
      CALL(clEnqueueReadBuffer, read_buffer),
      CALL(clEnqueueReadImage, read_image),
      CALL(clEnqueueMapBuffer, map_buffer),
      CALL(clEnqueueUnmapMemObject),
      CALL(clReleaseEvent),
      CALL(clReleaseKernel),
      CALL(clReleaseSampler),
      CALL(clReleaseMemObject),
      CALL(clReleaseProgram),
      CALL(clReleaseCommandQueue),
      CALL(clReleaseContext),
      kExitCall,
      kAnyCall,
      kPoseCall,
  };
}

#undef CALL
#undef QUERY

void start(const Table* below, std::size_t entries) {
  static Table stack{};
  std::memcpy(&stack, below, entries * sizeof(void*));
  const char* text = std::getenv("SHOAT_FAULTS");
  const std::vector<Rule> rules = parse_rules(text != nullptr ? text : "", intercept_all());
  if (std::ranges::any_of(rules,
                          [](const Rule& rule) { return rule.action.effect == Effect::kAudit; }))
    keep_ledger(stack);
  strike_pose(rules, stack);
  driver = &stack;
  // A pose also covers the calls that no rule can name.
  hooks = stack;
  intercept_all();
  trigger = new Trigger(rules);
  std::atexit([] { fire(kExitCall); });
}

}  // namespace
}  // namespace shoat::fault

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                  void* param_value, size_t* param_value_size_ret) {
  constexpr cl_layer_api_version kVersion = CL_LAYER_API_VERSION_100;
  if (param_name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  return shoat::fault::Reply{param_value_size, param_value, param_value_size_ret}.one(kVersion);
}

cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const cl_icd_dispatch* target_dispatch,
                               cl_uint* num_entries_ret,
                               const cl_icd_dispatch** layer_dispatch_ret) {
  constexpr auto kEntries = static_cast<cl_uint>(sizeof(cl_icd_dispatch) / sizeof(void*));
  *num_entries_ret = std::min(num_entries, kEntries);
  shoat::fault::start(target_dispatch, *num_entries_ret);
  *layer_dispatch_ret = &shoat::fault::hooks;
  return CL_SUCCESS;
}
