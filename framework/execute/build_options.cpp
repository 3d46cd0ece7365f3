#include "execute/build_options.h"

#include <fmt/core.h>

#include "base/digest.h"
#include "base/text.h"

namespace shoat {

namespace {

constexpr const char* exact_division = "-cl-fp32-correctly-rounded-divide-sqrt";

struct LaterOption {
  const char* name;
  Version since;
};

constexpr auto later_options = std::to_array<LaterOption>({
    {"-cl-kernel-arg-info", {1, 2}},
    {exact_division, {1, 2}},
    {"-cl-uniform-work-group-size", {2, 0}},
    {"-g", {2, 0}},
    {"-cl-no-subgroup-ifp", {2, 1}},
});

// What follows the last -cl-std=.
std::optional<std::string> named_standard(std::string_view options) {
  constexpr std::string_view prefix = "-cl-std=";
  std::optional<std::string> standard;
  for (const std::string& option : split_options(options)) {
    if (option.starts_with(prefix)) standard = option.substr(prefix.size());
  }
  return standard;
}

// PoCL's cache has one log for all sources that are equal after preprocessing, with or without
// a #warning. Options are part of its key.
std::string with_own_log(const Program& program) {
  const auto* source = std::get_if<SourceCode>(&program.code);
  if (source == nullptr || program.in_log.empty()) return program.options;
  return fmt::format("{}{}-DSHOAT_FILE_{}", program.options, program.options.empty() ? "" : " ",
                     Digest().add(source->start.file->text()).hex());
}

}  // namespace

std::vector<std::string> split_options(std::string_view options) {
  std::vector<std::string> words(1);
  bool is_quoted = false;
  for (const char c : options) {
    if (c == '"') {
      is_quoted = !is_quoted;
    } else if (is_space(c) && !is_quoted) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  std::erase(words, "");
  return words;
}

std::string standard_option(Language cxx) {
  return cxx == Language::cxx ? "-cl-std=CLC++" : "-cl-std=CLC++2021";
}

std::string full_build_options(const Program& program, Version version) {
  std::string options = with_own_log(program);
  if (std::holds_alternative<SpirvCode>(program.code) || named_standard(options)) return options;
  const std::string start = options.empty() ? "" : options + " ";
  if (program.language != Language::c) return start + standard_option(program.language);
  // There is no -cl-std=CL1.0.
  return version == Version{1, 0} ? options : start + "-cl-std=CL" + to_string(version);
}

Version language_version_in(std::string_view options) {
  const std::string standard = lower_case(named_standard(options).value_or("cl1.0"));
  if (standard.starts_with("clc++"))
    return standard.ends_with("2021") ? Version{3, 0} : Version{2, 0};
  return parse_version(std::string_view(standard).substr(std::min<std::size_t>(2, standard.size())))
      .value_or(Version{});
}

std::optional<std::string> unmet_by_options(const Program& program, const cl::DeviceInfo& device) {
  // The refusal may be what it tests.
  if (program.must_not_build) return std::nullopt;
  const std::vector<std::string> given =
      split_options(program.options + " " + (program.linking ? program.linking->options : ""));
  for (const auto& [name, since] : later_options) {
    if (device.version < since && contains(given, name))
      return fmt::format("{} needs OpenCL {}", name, to_string(since));
  }
  if (!device.can_divide_exactly && contains(given, exact_division))
    return fmt::format("the device does not offer {}", exact_division);
  const std::string standard = named_standard(program.options).value_or("");
  const auto named = standard.starts_with("CL") ? parse_version(standard.substr(2)) : std::nullopt;
  if (named && *named > device.language_version && !contains(device.all_language_versions, *named))
    return fmt::format("the device does not offer -cl-std={}", standard);
  return std::nullopt;
}

Arithmetic arithmetic_of(std::string_view options, const cl::DeviceInfo& device) {
  const std::vector<std::string> given = split_options(options);
  const bool relaxed = contains(given, "-cl-fast-relaxed-math");
  const bool unsafe = relaxed || contains(given, "-cl-unsafe-math-optimizations");
  Arithmetic arithmetic{.freedoms = device.float_freedoms,
                        .embedded_profile = device.is_embedded,
                        .unsafe_math = unsafe,
                        .exact_float_divide_and_sqrt = contains(given, exact_division)};
  for (const Scalar scalar : {Scalar::f16, Scalar::f32, Scalar::f64}) {
    FloatFreedom& freedom = arithmetic.freedoms[static_cast<std::size_t>(scalar)];
    freedom.drops_zero_sign = unsafe || contains(given, "-cl-no-signed-zeros");
    freedom.finite_only |= relaxed || contains(given, "-cl-finite-math-only");
    // The option speaks of float and double only.
    freedom.flushes_subnormals |=
        scalar != Scalar::f16 && (unsafe || contains(given, "-cl-denorms-are-zero"));
  }
  return arithmetic;
}

}  // namespace shoat
