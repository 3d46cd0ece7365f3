// False answers of clGetDeviceInfo.

#include <algorithm>
#include <sstream>
#include <vector>

#include "driver.h"
#include "query.h"

namespace shoat::fault {
namespace {

bool has_fired(Fired fired, Effect effect) { return find_action(fired, effect) != nullptr; }

bool is_withheld(Fired fired, const std::string& name) {
  return std::ranges::any_of(fired, [&](const Action& action) {
    return action.effect == Effect::kWithout && action.text == name;
  });
}

template <typename Element>
std::vector<Element> true_answer(cl_device_id device, cl_device_info query) {
  std::size_t size = 0;
  driver->clGetDeviceInfo(device, query, 0, nullptr, &size);
  std::vector<Element> answer(size / sizeof(Element));
  driver->clGetDeviceInfo(device, query, size, answer.data(), nullptr);
  return answer;
}

std::string remaining_extensions(Fired fired, cl_device_id device) {
  std::istringstream names(true_answer<char>(device, CL_DEVICE_EXTENSIONS).data());
  std::string remaining;
  for (std::string name; names >> name;) remaining += is_withheld(fired, name) ? "" : name + ' ';
  return remaining;
}

// Empty where the driver's own stands.
std::string false_text(Fired fired, cl_device_id device, cl_device_info query) {
  const auto text_of = [&](Effect effect) {
    const Action* action = find_action(fired, effect);
    return action != nullptr ? action->text : "";
  };
  switch (query) {
    case CL_DRIVER_VERSION: return text_of(Effect::kDriver);
    case CL_DEVICE_NAME: return text_of(Effect::kName);
    case CL_DEVICE_PROFILE: return has_fired(fired, Effect::kEmbedded) ? "EMBEDDED_PROFILE" : "";
    case CL_DEVICE_EXTENSIONS:
      return has_fired(fired, Effect::kWithout) ? remaining_extensions(fired, device) : "";
    default: return "";
  }
}

void falsify_fp_config(Fired fired, cl_device_fp_config& config) {
  const auto clear_for = [&](Effect effect, cl_device_fp_config flag) {
    if (has_fired(fired, effect)) config &= ~flag;
  };
  clear_for(Effect::kNoDenormals, CL_FP_DENORM);
  clear_for(Effect::kNoInfinities, CL_FP_INF_NAN);
  clear_for(Effect::kRoundToZero, CL_FP_ROUND_TO_NEAREST);
  if (has_fired(fired, Effect::kRoundToZero)) config |= CL_FP_ROUND_TO_ZERO;
}

bool is_fp_config(cl_device_info query) {
  return query == CL_DEVICE_HALF_FP_CONFIG || query == CL_DEVICE_SINGLE_FP_CONFIG ||
         query == CL_DEVICE_DOUBLE_FP_CONFIG;
}

}  // namespace

cl_int get_device_info(Fired fired, cl_device_id device, cl_device_info query, std::size_t size,
                       void* value, std::size_t* size_out) {
  if (const std::string text = false_text(fired, device, query); !text.empty())
    return Reply{size, value, size_out}.text(text);
  if (query == CL_DEVICE_OPENCL_C_FEATURES && has_fired(fired, Effect::kWithout)) {
    auto features = true_answer<cl_name_version>(device, query);
    std::erase_if(features, [&](const auto& feature) { return is_withheld(fired, feature.name); });
    return Reply{size, value, size_out}.list(features);
  }
  const cl_int result = driver->clGetDeviceInfo(device, query, size, value, size_out);
  if (result == CL_SUCCESS && value != nullptr && is_fp_config(query))
    falsify_fp_config(fired, *static_cast<cl_device_fp_config*>(value));
  return result;
}

}  // namespace shoat::fault
