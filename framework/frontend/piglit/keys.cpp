#include "frontend/piglit/keys.h"

#include <fmt/core.h>

#include "base/text.h"
#include "frontend/piglit/expectations.h"
#include "frontend/piglit/key_values.h"
#include "frontend/piglit/structs.h"
#include "frontend/piglit/sweeps.h"

namespace shoat::piglit {
namespace {

template <class Target>
struct Key {
  std::string_view name;
  void (*read)(Words& value, Target& target);
};

// It is read before the rest of its section.
template <class Target>
void skip_matrix(Words& value, Target& /*target*/) {
  value.take_text("a name");
}

constexpr auto config_keys = std::to_array<Key<Header>>({
    {"name", [](Words& w, Header& h) { h.title = w.take_text("a name"); }},
    {"struct", [](Words& w, Header& h) { take_struct(w, h.structs); }},
    {"matrix", skip_matrix<Header>},
    {"sweep_size", [](Words& w, Header& h) { h.sweep_size = take_sweep_size(w); }},
    {"timeout",
     [](Words& w, Header& h) {
       h.timeout_location = w.location();
       h.timeout = take_seconds(w);
     }},
});

constexpr auto program_keys = std::to_array<Key<ProgramKeys>>({
    {"program_source_file",
     [](Words& w, ProgramKeys& p) { take_program_file(w, p, CodeKind::source); }},
    {"program_binary_file",
     [](Words& w, ProgramKeys& p) { take_program_file(w, p, CodeKind::binary); }},
    {"program_spirv_file",
     [](Words& w, ProgramKeys& p) { take_program_file(w, p, CodeKind::spirv); }},
    {"build_options", [](Words& w, ProgramKeys& p) { p.options = w.take_text("build options"); }},
    {"expect_build_fail", [](Words& w, ProgramKeys& p) { p.expect_build_fail = w.take_bool(); }},
    {"expect_build_log", [](Words& w, ProgramKeys& p) { take_log_texts(w, p.in_log); }},
    {"language", take_language},
    {"spirv_version", take_spirv_version},
    {"spec_constant", take_spec_constant},
});

constexpr auto link_keys = std::to_array<Key<LinkKeys>>({
    {"headers", [](Words& w, LinkKeys& l) { take_file_names(w, l.headers); }},
    {"link_sources", [](Words& w, LinkKeys& l) { take_file_names(w, l.sources); }},
    {"link_library", [](Words& w, LinkKeys& l) { take_file_names(w, l.libraries.emplace_back()); }},
    {"link_options", [](Words& w, LinkKeys& l) { l.options = w.take_text("link options"); }},
});

constexpr auto requirement_keys = std::to_array<Key<Requirements>>({
    {"clc_version_min",
     [](Words& w, Requirements& r) {
       r.min_language = take_language_version(w).value_or(Version{});
     }},
    {"clc_version_max",
     [](Words& w, Requirements& r) { r.max_language = take_language_version(w); }},
    {"platform_regex", [](Words& w, Requirements& r) { r.platform_name = take_pattern(w); }},
    {"device_regex", [](Words& w, Requirements& r) { r.device_name = take_pattern(w); }},
    {"require_platform_extensions",
     [](Words& w, Requirements& r) { take_names(w, r.platform_extensions); }},
    {"require_device_extensions",
     [](Words& w, Requirements& r) { take_names(w, r.device_extensions); }},
    {"require_device_features",
     [](Words& w, Requirements& r) { take_names(w, r.device_features, "__opencl_c_"); }},
    {"need_image_support", [](Words& w, Requirements& r) { r.images = w.take_bool(); }},
});

constexpr auto launch_keys = std::to_array<Key<LaunchSettings>>({
    {"kernel_name", [](Words& w, LaunchSettings& s) { s.kernel = take_kernel_name(w); }},
    {"expect_test_fail", [](Words& w, LaunchSettings& s) { s.expect_test_fail = w.take_bool(); }},
    {"output_order",
     [](Words& w, LaunchSettings& s) {
       s.any_output_order = w.take_one_of({"fixed", "any"}, "an order") == "any";
     }},
    {"dimensions", [](Words& w, LaunchSettings& s) { s.range.dimensions = take_dimensions(w); }},
    {"global_size",
     [](Words& w, LaunchSettings& s) {
       s.global_size = w.location();
       s.range.global = take_extent(w);
     }},
    {"local_size",
     [](Words& w, LaunchSettings& s) {
       s.local_size = w.location();
       s.range.local = take_extent_or_null(w);
     }},
    {"global_offset", [](Words& w, LaunchSettings& s) { s.range.offset = take_extent_or_null(w); }},
});

constexpr auto test_keys = std::to_array<Key<TestSection>>({
    {"name", [](Words& w, TestSection& t) { t.test.name = w.take_text("a name"); }},
    {"timeout", [](Words& w, TestSection& t) { t.test.timeout = take_seconds(w); }},
    {"matrix", skip_matrix<TestSection>},
    {"sweep_size", [](Words& w, TestSection& t) { t.sweep_size = take_sweep_size(w); }},
    {"buffer",
     [](Words& w, TestSection& t) { take_declaration(w, false, *t.structs, t.declarations); }},
    {"image",
     [](Words& w, TestSection& t) { take_declaration(w, true, *t.structs, t.declarations); }},
});

constexpr auto step_keys = std::to_array<Key<TestSection>>({
    {"arg_in",
     [](Words& w, TestSection& t) {
       t.current().inputs.push_back(take_argument(w, Direction::in, t.scope()));
     }},
    {"arg_out",
     [](Words& w, TestSection& t) {
       t.current().outputs.push_back(take_argument(w, Direction::out, t.scope()));
     }},
    {"check",
     [](Words& w, TestSection& t) { t.current().checks.push_back(take_check(w, t.scope())); }},
    {"expect_output", [](Words& w, TestSection& t) { take_output(w, t.current().output); }},
    {"expect_error", [](Words& w, TestSection& t) { take_errors(w, t.current().errors); }},
    {"expect_arg", [](Words& w, TestSection& t) { take_argument_facts(w, t.current().facts); }},
    {"expect_attributes", [](Words& w, TestSection& t) { take_attributes(w, t.current().facts); }},
    {"expect_work_group_size",
     [](Words& w, TestSection& t) { take_work_group_size(w, t.current().facts); }},
});

template <class Keys, class Target>
bool read_key_from(const Keys& keys, std::string_view key, Words& value, Target& target) {
  const auto found = std::ranges::find(keys, key, &Key<Target>::name);
  if (found == keys.end()) return false;
  found->read(value, target);
  value.require_end();
  return true;
}

using Names = std::vector<std::string_view>;

template <class... Tables>
Names names_in(const Tables&... tables) {
  Names names;
  (std::ranges::for_each(tables, [&](const auto& key) { names.push_back(key.name); }), ...);
  return names;
}

Names config_names() {
  return names_in(config_keys, program_keys, link_keys, requirement_keys, launch_keys);
}
Names test_names() { return names_in(test_keys, step_keys, requirement_keys, launch_keys); }

[[noreturn]] void refuse_key(const Line& line, std::string_view key, std::string_view section,
                             const Names& allowed) {
  if (!is_key(key))
    line.fail(key, fmt::format("unknown key {} in {}", in_quotes(key), section),
              hint_from_choices(key, allowed));
  const char* const for_a_test =
      section == "[config]" ? "put a [test] line above it" : "move it above the first [launch]";
  line.fail(key, fmt::format("{} does not belong in {}", in_quotes(key), section),
            contains(test_names(), key) ? for_a_test : "move it to [config]");
}

}  // namespace

bool is_key(std::string_view word) {
  static const Names of_config = config_names();
  static const Names of_test = test_names();
  return contains(of_config, word) || contains(of_test, word);
}

void read_config_key(std::string_view key, Words& value, Header& header) {
  if (read_key_from(link_keys, key, value, header.program.linking)) {
    header.program.linking.location = value.line().location_of(key);
  } else if (!read_key_from(config_keys, key, value, header) &&
             !read_key_from(program_keys, key, value, header.program) &&
             !read_key_from(requirement_keys, key, value, header.requirements) &&
             !read_key_from(launch_keys, key, value, header.defaults)) {
    refuse_key(value.line(), key, "[config]", config_names());
  }
}

void read_test_key(std::string_view key, Words& value, TestSection& test) {
  LaunchSection& launch = test.current();
  if (read_key_from(launch_keys, key, value, launch.settings)) return;
  if (read_key_from(step_keys, key, value, test)) {
    if (!launch.first_step.file) launch.first_step = value.line().location_of(key);
  } else if (!test.launches.empty()) {
    refuse_key(value.line(), key, "[launch]", names_in(step_keys, launch_keys));
  } else if (!read_key_from(test_keys, key, value, test) &&
             !read_key_from(requirement_keys, key, value, test.test.requirements)) {
    refuse_key(value.line(), key, "[test]", test_names());
  }
}

}  // namespace shoat::piglit
