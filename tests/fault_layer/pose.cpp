#include "pose.h"

#include <cstring>
#include <map>
#include <sstream>

namespace shoat::fault {
namespace {

Pose posed;
Table unposed;

void require_version(int version, const std::string& what) {
  if (posed.usable() < version) die(what + " needs version " + std::to_string(version));
}

// Each version's constants follow those of the one before. `firsts` has the first of each.
void require_constant(const char* call, cl_uint constant, const std::map<cl_uint, int>& firsts) {
  const auto after = firsts.upper_bound(constant);
  if (after == firsts.begin()) return;
  require_version(std::prev(after)->second, call + (' ' + std::to_string(constant)));
}

// The dispatch table is in the order of the versions too.
template <int Version>
void refuse_entries_from(std::size_t offset, Table& table) {
  void (*const refuse)() = [] { require_version(Version, "an entry point"); };
  for (; posed.usable() < Version && offset < sizeof table; offset += sizeof refuse)
    std::memcpy(reinterpret_cast<std::byte*>(&table) + offset, &refuse, sizeof refuse);
}

template <auto... Entries>
void refuse_entries(Table& table) {
  void (*const refuse)() = [] { die("a call needs a feature that the device lacks"); };
  (std::memcpy(&(table.*Entries), &refuse, sizeof refuse), ...);
}

cl_int posed_platform_info(cl_platform_id platform, cl_platform_info query, std::size_t size,
                           void* value, std::size_t* size_out) {
  require_constant("clGetPlatformInfo", query,
                   {{CL_PLATFORM_HOST_TIMER_RESOLUTION, 21}, {CL_PLATFORM_NUMERIC_VERSION, 30}});
  if (query == CL_PLATFORM_VERSION)
    return answer_version("OpenCL ", posed.platform, {size, value, size_out});
  return unposed.clGetPlatformInfo(platform, query, size, value, size_out);
}

cl_int posed_device_info(cl_device_id device, cl_device_info query, std::size_t size, void* value,
                         std::size_t* size_out) {
  require_constant("clGetDeviceInfo", query,
                   {{CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, 11},
                    {CL_DEVICE_LINKER_AVAILABLE, 12},
                    {CL_DEVICE_IMAGE_PITCH_ALIGNMENT, 20},
                    {CL_DEVICE_IL_VERSION, 21},
                    {CL_DEVICE_NUMERIC_VERSION, 30}});
  if (const auto result = answer_as(posed, query, {size, value, size_out})) return *result;
  return unposed.clGetDeviceInfo(device, query, size, value, size_out);
}

constexpr auto posed_program_info = [](cl_program program, cl_program_info query, auto... reply) {
  require_constant("clGetProgramInfo", query, {{CL_PROGRAM_NUM_KERNELS, 12}, {CL_PROGRAM_IL, 21}});
  return unposed.clGetProgramInfo(program, query, reply...);
};

constexpr auto posed_kernel_info = [](cl_kernel kernel, cl_kernel_info query, auto... reply) {
  require_constant("clGetKernelInfo", query, {{CL_KERNEL_ATTRIBUTES, 12}});
  return unposed.clGetKernelInfo(kernel, query, reply...);
};

constexpr auto posed_formats = [](cl_context context, cl_mem_flags flags, cl_mem_object_type type,
                                  auto... rest) {
  require_constant("clGetSupportedImageFormats", type, {{CL_MEM_OBJECT_IMAGE2D_ARRAY, 12}});
  if ((flags & CL_MEM_KERNEL_READ_AND_WRITE) != 0) require_version(20, "a read_write image");
  return unposed.clGetSupportedImageFormats(context, flags, type, rest...);
};

constexpr auto posed_launch = [](cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                 const std::size_t* offset, auto... rest) {
  if (offset != nullptr) require_version(11, "a global offset");
  return unposed.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, rest...);
};

void require_option(const std::string& option) {
  static const std::map<std::string, int> versions{{"-cl-kernel-arg-info", 12},
                                                   {"-cl-fp32-correctly-rounded-divide-sqrt", 12},
                                                   {"-cl-uniform-work-group-size", 20},
                                                   {"-g", 20},
                                                   {"-cl-no-subgroup-ifp", 21}};
  if (const auto found = versions.find(option); found != versions.end())
    require_version(found->second, option);
  if (option.starts_with("-cl-std=CL") && option.size() == 13 && option[11] == '.' &&
      posed.has_compiler && !posed.has_language(10 * (option[10] - '0') + option[12] - '0'))
    die("the device lacks " + option);
}

// C++ is refused as a driver would, since trying is the only way to learn that.
template <auto Entry, cl_int Refusal>
constexpr auto posed_build = [](cl_program program, cl_uint count, const cl_device_id* devices,
                                const char* options, auto... rest) {
  std::string text = options != nullptr ? options : "";
  if (text.find("-cl-std=CLC++") != text.npos && (posed.minimal || posed.usable() < 20))
    return Refusal;
  std::istringstream words(text);
  for (std::string word; words >> word;) require_option(word);
  if (const auto at = text.find("-cl-std=CL3.1"); at != text.npos) text[at + 12] = '0';
  return (unposed.*Entry)(program, count, devices, text.c_str(), rest...);
};

std::optional<Pose> pose_in(std::span<const Rule> rules) {
  std::vector<Action> actions;
  for (const Rule& rule : rules) {
    if (rule.call == kPoseCall) actions.push_back(rule.action);
  }
  if (actions.empty()) return std::nullopt;
  const auto number_or = [&](Effect effect, int usual) {
    const Action* action = find_action(actions, effect);
    return action != nullptr ? action->number : usual;
  };
  const int device = number_or(Effect::kVersion, 30);
  return Pose{device, number_or(Effect::kPlatform, device),
              find_action(actions, Effect::kMinimal) != nullptr,
              find_action(actions, Effect::kNoCompiler) == nullptr};
}

}  // namespace

void strike_pose(std::span<const Rule> rules, Table& table) {
  const std::optional<Pose> wanted = pose_in(rules);
  if (!wanted) return;
  posed = *wanted;
  unposed = table;
  table.clGetPlatformInfo = posed_platform_info;
  table.clGetDeviceInfo = posed_device_info;
  table.clGetProgramInfo = posed_program_info;
  table.clGetKernelInfo = posed_kernel_info;
  table.clGetSupportedImageFormats = posed_formats;
  table.clEnqueueNDRangeKernel = posed_launch;
  table.clBuildProgram = posed_build<&Table::clBuildProgram, CL_INVALID_BUILD_OPTIONS>;
  table.clCompileProgram = posed_build<&Table::clCompileProgram, CL_INVALID_COMPILER_OPTIONS>;
  refuse_entries_from<11>(offsetof(Table, clSetEventCallback), table);
  refuse_entries_from<12>(offsetof(Table, clCreateSubDevices), table);
  refuse_entries_from<20>(offsetof(Table, clCreateCommandQueueWithProperties), table);
  refuse_entries_from<21>(offsetof(Table, clCloneKernel), table);
  refuse_entries_from<22>(offsetof(Table, clSetProgramReleaseCallback), table);
  refuse_entries_from<30>(offsetof(Table, clCreateBufferWithProperties), table);
  if (posed.minimal) {
    refuse_entries<&Table::clCreateImage, &Table::clCreateImage2D, &Table::clCreateImage3D,
                   &Table::clCreateSampler, &Table::clCreateProgramWithIL>(table);
  }
  if (!posed.has_compiler)
    refuse_entries<&Table::clCreateProgramWithSource, &Table::clCreateProgramWithIL>(table);
}

}  // namespace shoat::fault
