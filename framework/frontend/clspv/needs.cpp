#include "frontend/clspv/needs.h"

#include "base/text.h"

namespace shoat::clspv {
namespace {

Pattern perl(std::string_view text) { return {text, Pattern::Syntax::perl}; }

std::string unconditional_code(std::string_view source) {
  static const Pattern comment_or_string(
      perl(R"(//[^\r\n]*|/\*(?s:.*?)\*/|"(?:[^"\\\r\n]|\\.)*")"));
  static const Pattern directive(perl(R"(^\s*#\s*(if|endif))"));
  const std::string code = comment_or_string.replace_in(std::string(source), " ");
  std::string kept;
  int depth = 0;
  for (std::string_view rest = code; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (const auto word = directive.first_group_in(line)) {
      depth += *word == "if" ? 1 : -1;
    } else if (depth <= 0) {
      kept.append(line).push_back('\n');
    }
  }
  return kept;
}

struct Sign {
  const char* pattern;
  const char* extension;
};

constexpr auto signs = std::to_array<Sign>({
    {R"(\bdouble(2|3|4|8|16)?\b)", "cl_khr_fp64"},
    {R"(\bhalf(2|3|4|8|16)\b|\b(read|write)_imageh\b)", "cl_khr_fp16"},
    {R"(\barm_dot(_acc)?\s*\()", "cl_arm_integer_dot_product_int8"},
    {R"(\barm_dot_acc_sat\s*\()", "cl_arm_integer_dot_product_accumulate_saturate_int8"},
    {R"(\bdot_(acc_sat|4x8packed)\w*\s*\()", "cl_khr_integer_dot_product"},
    {R"(\b(get_(max_|num_|enqueued_num_)?sub_group|sub_group_)\w*\s*\()", "cl_khr_subgroups"},
    {R"(\b(bitfield_(insert|extract_\w+)|bit_reverse)\s*\()", "cl_khr_extended_bit_ops"},
});

}  // namespace

Requirements needs_of(std::string_view source) {
  static const Pattern pragma(
      perl(R"(^\s*#\s*pragma\s+OPENCL\s+EXTENSION\s+(cl\w+)\s*:\s*enable)"));
  static const Pattern image(perl(R"(\b(image[123]d\w*_t|sampler_t)\b)"));
  static const Pattern own_built_in(perl(R"(\b(_*clspv_\w+|__spirv_\w+)\s*\()"));
  const std::string code = unconditional_code(source);

  Requirements needs{.images = image.found_in(code)};
  const auto require = [&](const std::string& extension) {
    if (!contains(needs.device_extensions, extension)) needs.device_extensions.push_back(extension);
  };
  for (std::string_view rest = code; !rest.empty();) {
    if (const auto extension = pragma.first_group_in(take_line(rest))) require(*extension);
  }
  for (const Sign& sign : signs) {
    if (perl(sign.pattern).found_in(code)) require(sign.extension);
  }
  if (const auto name = own_built_in.first_group_in(code))
    needs.never_met = "it calls " + *name + ", which only clspv has";
  return needs;
}

}  // namespace shoat::clspv
