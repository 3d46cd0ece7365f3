#include "execute/requirements.h"

#include <fmt/format.h>

#include "base/text.h"
#include "execute/limits.h"

namespace shoat {
namespace {

Reason missing(std::string_view owner, const std::vector<std::string>& needed,
               const std::vector<std::string>& offered) {
  std::vector<std::string> lacking;
  std::ranges::copy_if(needed, std::back_inserter(lacking),
                       [&](const std::string& name) { return !contains(offered, name); });
  if (lacking.empty()) return std::nullopt;
  return fmt::format("the {} lacks {}", owner, fmt::join(lacking, ", "));
}

Reason unmatched(std::string_view owner, const std::optional<Pattern>& pattern,
                 const std::string& name) {
  if (!pattern || pattern->found_in(name)) return std::nullopt;
  return fmt::format("the {0} '{1}' does not match {0}_regex '{2}'", owner, name, pattern->text());
}

std::string missing_language(const Requirements& requirements, const cl::DeviceInfo& device,
                             std::optional<Version> limit) {
  const std::string needed = to_string(requirements.min_language);
  if (limit && *limit < requirements.min_language) {
    return fmt::format("needs OpenCL C {}, and -version is {}", needed, to_string(*limit));
  }
  std::vector<std::string> offered;
  for (const Version version : device.all_language_versions) offered.push_back(to_string(version));
  if (offered.empty()) offered.push_back(to_string(device.language_version));
  return fmt::format("needs OpenCL C {}, and the device has {}", needed, fmt::join(offered, ", "));
}

Reason unmet_but_for_language(const Requirements& requirements, const cl::DeviceInfo& device) {
  if (requirements.never_met) return requirements.never_met;
  for (const Reason& reason : {
           unmatched("platform", requirements.platform_name, device.platform_name),
           unmatched("device", requirements.device_name, device.name),
           missing("platform", requirements.platform_extensions, device.platform_extensions),
           missing("device", requirements.device_extensions, device.extensions),
           missing("device", requirements.device_features, device.features),
       }) {
    if (reason) return reason;
  }
  if (requirements.images && !device.images) return no_images;
  if (requirements.long_integers && device.is_embedded &&
      !contains(device.extensions, "cles_khr_int64") &&
      !contains(device.features, "__opencl_c_int64"))
    return "the device lacks 64-bit integers";
  return std::nullopt;
}

}  // namespace

std::optional<Version> choose_language(const Requirements& requirements,
                                       const cl::DeviceInfo& device, std::optional<Version> limit) {
  const Version newest = device.platform_version;
  const Version ceiling =
      std::min({newest, requirements.max_language.value_or(newest), limit.value_or(newest)});
  // Not every version of OpenCL has a language of its own: 2.1 uses OpenCL C 2.0.
  const Version usual = *std::prev(
      std::ranges::upper_bound(language_versions, std::min(ceiling, device.language_version)));
  if (usual >= requirements.min_language) return usual;

  std::optional<Version> lowest;
  for (const Version version : device.all_language_versions) {
    // What 2.0 requires, 3.x leaves optional.
    const bool stands_in = version.major < 3 || requirements.min_language.major != 2;
    if (version >= requirements.min_language && version <= lowest.value_or(ceiling) && stands_in)
      lowest = version;
  }
  return lowest;
}

Reason unmet_requirement(const Requirements& requirements, const cl::DeviceInfo& device,
                         std::optional<Version> limit) {
  if (auto reason = unmet_but_for_language(requirements, device)) return reason;
  if (!choose_language(requirements, device, limit))
    return missing_language(requirements, device, limit);
  return std::nullopt;
}

Reason unmet_by_test(const Test& test, const cl::DeviceInfo& device, Version language) {
  const Requirements& needs = test.requirements;
  if (auto reason = unmet_but_for_language(needs, device)) return reason;
  const Version nearest =
      std::clamp(language, needs.min_language,
                 std::max(needs.min_language, needs.max_language.value_or(language)));
  if (nearest != language) {
    return fmt::format("needs OpenCL C {} or {}, and the program was built as {}",
                       to_string(nearest), nearest > language ? "later" : "earlier",
                       to_string(language));
  }
  const auto needs_1_2 = [](const Step& step) {
    const auto* inspection = std::get_if<Inspection>(&step);
    return inspection != nullptr &&
           std::ranges::any_of(inspection->facts, [](const KernelFact& fact) {
             return fact.topic != KernelFact::Topic::work_group_size;
           });
  };
  if (device.version < Version{1, 2} && std::ranges::any_of(test.steps, needs_1_2))
    return "a driver describes its kernels only from OpenCL 1.2";
  return std::nullopt;
}

const Requirements& language_needs(const Plan& plan, const Program& program) {
  const Requirements& own = program.requirements;
  const bool limits_language =
      own.max_language || own.min_language > plan.requirements.min_language;
  return limits_language ? own : plan.requirements;
}

}  // namespace shoat
