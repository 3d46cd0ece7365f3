#include "frontend/clspv/needs.h"

#include <set>

#include "base/c_code.h"
#include "base/text.h"

namespace shoat::clspv {
namespace {

std::string unconditional_code(std::string_view source) {
  static const Pattern directive(Pattern::perl(R"(^\s*#\s*(if|endif))"));
  const std::string code = without_comments_and_literals(source);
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
  const char* need;  // An extension or a feature.
};

// An OpenCL 3.0 device may have subgroups without listing cl_khr_subgroups.
constexpr const char* subgroups = "__opencl_c_subgroups";

constexpr auto signs = std::to_array<Sign>({
    {R"(\bdouble(2|3|4|8|16)?\b)", "cl_khr_fp64"},
    {R"(\bhalf(2|3|4|8|16)\b|\b(read|write)_imageh\b)", "cl_khr_fp16"},
    {R"(\b(write_only|__write_only|read_write)\s+image3d_t\b)", "cl_khr_3d_image_writes"},
    {R"(\b(__)?read_write\s+image)", "__opencl_c_read_write_images"},
    {R"(\bimage2d(_array)?_depth_t\b)", "cl_khr_depth_images"},
    {R"(\barm_dot\s*\()", "cl_arm_integer_dot_product_int8"},
    {R"((?s)\bu?char4\b.*\barm_dot_acc\s*\(|\barm_dot_acc\s*\(\s*as_u?char4)",
     "cl_arm_integer_dot_product_accumulate_int8"},
    {R"((?s)\bu?short2\b.*\barm_dot_acc\s*\(|\barm_dot_acc\s*\(\s*as_u?short2)",
     "cl_arm_integer_dot_product_accumulate_int16"},
    {R"(\barm_dot_acc_sat\s*\()", "cl_arm_integer_dot_product_accumulate_saturate_int8"},
    {R"(\bdot_(acc_sat|4x8packed)\w*\s*\()", "cl_khr_integer_dot_product"},
    {R"(\b(bitfield_(insert|extract_(un)?signed)|bit_reverse)\s*\()", "cl_khr_extended_bit_ops"},
    {R"(\bmemory_scope_all_(svm_)?devices\b)", "__opencl_c_atomic_scope_all_devices"},
    {R"(\bwork_group_(all|any|broadcast|(reduce|scan_(in|ex)clusive)_(add|min|max))\s*\()",
     "__opencl_c_work_group_collective_functions"},
    {R"(\b(get_(max_|num_|enqueued_num_)?sub_group|sub_group_)\w*\s*\(|\bmemory_scope_sub_group\b)",
     subgroups},
    {R"(\b(sub_group_((inverse_)?ballot\w*|broadcast_first|non_uniform_broadcast)|)"
     R"(get_sub_group_\w\w_mask)\s*\()",
     "cl_khr_subgroup_ballot"},
    {R"(\bsub_group_(elect|non_uniform_(all|any|all_equal))\s*\()",
     "cl_khr_subgroup_non_uniform_vote"},
    {R"(\bsub_group_non_uniform_(reduce|scan)\w*\s*\()", "cl_khr_subgroup_non_uniform_arithmetic"},
    {R"(\bsub_group_shuffle(_xor)?\s*\()", "cl_khr_subgroup_shuffle"},
    {R"(\bsub_group_shuffle_(up|down)\s*\()", "cl_khr_subgroup_shuffle_relative"},
    {R"(\bsub_group_clustered_reduce\w*\s*\()", "cl_khr_subgroup_clustered_reduce"},
    {R"(\bsub_group_(clustered_)?rotate\s*\()", "cl_khr_subgroup_rotate"},
});

// In the order of `signs`.
std::vector<Pattern> compile_signs() {
  std::vector<Pattern> patterns;
  patterns.reserve(signs.size());
  for (const Sign& sign : signs) patterns.push_back(Pattern::perl(sign.pattern));
  return patterns;
}

// A function of the source's own may have the name of an extension's.
bool defines(const std::string& code, const Sign& sign) {
  return std::string_view(sign.pattern).ends_with(R"(\()") &&
         Pattern::perl(std::string("(?:") + sign.pattern + R"()[^(){};]*\)\s*\{)").found_in(code);
}

}  // namespace

void require(Requirements& needs, const std::vector<std::string>& names) {
  std::set<std::string> known(needs.device_features.begin(), needs.device_features.end());
  known.insert(needs.device_extensions.begin(), needs.device_extensions.end());
  for (const std::string& name : names) {
    auto& list = name.starts_with("__opencl_c_") ? needs.device_features : needs.device_extensions;
    if (known.insert(name).second) list.push_back(name);
  }
}

Requirements needs_of(std::string_view source) {
  static const Pattern pragma(
      Pattern::perl(R"(^\s*#\s*pragma\s+OPENCL\s+EXTENSION\s+(cl\w+)\s*:\s*enable)"));
  static const Pattern image(Pattern::perl(R"(\b(image[123]d\w*_t|sampler_t)\b)"));
  static const Pattern own_built_in(Pattern::perl(R"(\b(__clspv_\w+|__spirv_\w+)\s*\()"));
  const std::string code = unconditional_code(source);

  std::vector<std::string> names;
  for (std::string_view rest = code; !rest.empty();) {
    if (const auto extension = pragma.first_group_in(take_line(rest)))
      names.push_back(*extension == "cl_khr_subgroups" ? subgroups : *extension);
  }
  static const std::vector<Pattern> patterns = compile_signs();
  for (std::size_t i = 0; i < signs.size(); ++i) {
    if (patterns[i].found_in(code) && !defines(code, signs[i])) names.emplace_back(signs[i].need);
  }
  Requirements needs{.images = image.found_in(code)};
  require(needs, names);
  if (const auto name = own_built_in.first_group_in(code))
    needs.never_met = "it calls " + *name + ", which only clspv has";
  return needs;
}

}  // namespace shoat::clspv
