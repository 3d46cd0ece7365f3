#include "frontend/piglit/keys.h"

#include <fmt/core.h>

#include <array>

#include "plan/literal.h"

namespace shoat::piglit {
namespace {

template <class Target>
struct Key {
  std::string_view name;
  void (*read)(Words& value, Target& target);
};

// Sizes for unused dimensions may be left out, and are then zero.
Extent take_extent(Words& words) {
  Extent extent{words.take_count("a size")};
  for (std::size_t i = 1; i < extent.size() && !words.done(); ++i) {
    extent[i] = words.take_count("a size");
  }
  return extent;
}

std::optional<Extent> take_extent_or_null(Words& words) {
  if (words.accept("NULL")) return std::nullopt;
  return take_extent(words);
}

std::uint32_t take_dimensions(Words& words) {
  const std::uint64_t dimensions = parse_count(words.peek()).value_or(0);
  if (dimensions < 1 || dimensions > 3) words.fail_expecting("1, 2 or 3");
  words.take();
  return static_cast<std::uint32_t>(dimensions);
}

KernelName take_kernel_name(Words& words) {
  if (words.done()) words.fail_expecting("the name of a kernel");
  KernelName kernel{words.location(), std::string(words.take())};
  return kernel.name == "NULL" || kernel.name == "null" ? KernelName{} : kernel;
}

// Zero stands for no limit.
std::optional<Version> take_language_version(Words& words) {
  if (words.accept("0")) return std::nullopt;
  const std::string_view word = words.peek();
  auto version = parse_version(word);
  if (word.size() == 2) version = parse_version(fmt::format("{}.{}", word[0], word[1]));
  if (!version) words.fail_expecting("a version of OpenCL C", "12 stands for 1.2");
  words.take();
  return version;
}

Pattern take_pattern(Words& words) {
  const Location start = words.location();
  const std::string text = words.take_text("a regular expression");
  return at_location(start, [&] { return Pattern(text, Pattern::Syntax::posix); });
}

// A second line adds to the first: dropping a requirement would run a test where it cannot pass.
void take_names(Words& words, std::vector<std::string>& names, std::string_view prefix = {}) {
  if (words.done()) words.fail_expecting("one or more names");
  while (!words.done()) {
    const std::string_view name = words.take();
    names.push_back(fmt::format("{}{}", name.starts_with(prefix) ? "" : prefix, name));
  }
}

void take_program_file(Words& words, Header& header, bool binary) {
  const Location start = words.location();
  std::string path = words.take_text("the name of a file");
  if (path.size() > 2 && path.starts_with('"') && path.ends_with('"')) {
    path = path.substr(1, path.size() - 2);
  }
  header.programs.push_back({start, ProgramFile{path, binary}});
}

constexpr auto launch_keys = std::to_array<Key<LaunchSettings>>({
    {"kernel_name", [](Words& w, LaunchSettings& s) { s.kernel = take_kernel_name(w); }},
    {"expect_test_fail", [](Words& w, LaunchSettings& s) { s.expect_test_fail = w.take_bool(); }},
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

constexpr auto config_keys = std::to_array<Key<Header>>({
    {"name", [](Words& w, Header& h) { h.title = w.take_text("a name"); }},
    {"clc_version_min",
     [](Words& w, Header& h) {
       h.requirements.min_language = take_language_version(w).value_or(Version{});
     }},
    {"clc_version_max",
     [](Words& w, Header& h) { h.requirements.max_language = take_language_version(w); }},
    {"platform_regex", [](Words& w, Header& h) { h.requirements.platform_name = take_pattern(w); }},
    {"device_regex", [](Words& w, Header& h) { h.requirements.device_name = take_pattern(w); }},
    {"require_platform_extensions",
     [](Words& w, Header& h) { take_names(w, h.requirements.platform_extensions); }},
    {"require_device_extensions",
     [](Words& w, Header& h) { take_names(w, h.requirements.device_extensions); }},
    {"require_device_features",
     [](Words& w, Header& h) { take_names(w, h.requirements.device_features, "__opencl_c_"); }},
    {"need_image_support", [](Words& w, Header& h) { h.requirements.images = w.take_bool(); }},
    {"program_source_file", [](Words& w, Header& h) { take_program_file(w, h, false); }},
    {"program_binary_file", [](Words& w, Header& h) { take_program_file(w, h, true); }},
    {"build_options", [](Words& w, Header& h) { h.build_options = w.take_text("build options"); }},
    {"expect_build_fail", [](Words& w, Header& h) { h.expect_build_fail = w.take_bool(); }},
});

constexpr auto test_keys = std::to_array<Key<TestSection>>({
    {"name", [](Words& w, TestSection& t) { t.name = w.take_text("a name"); }},
    {"arg_in",
     [](Words& w, TestSection& t) { t.inputs.push_back(parse_argument(w, Direction::in)); }},
    {"arg_out",
     [](Words& w, TestSection& t) { t.outputs.push_back(parse_argument(w, Direction::out)); }},
});

template <class Keys, class Target>
bool read_key_from(const Keys& keys, std::string_view key, Words& value, Target& target) {
  const auto found = std::ranges::find(keys, key, &Key<Target>::name);
  if (found == keys.end()) return false;
  found->read(value, target);
  value.require_end();
  return true;
}

template <class Keys>
std::vector<std::string_view> names_with_launch_keys(const Keys& keys) {
  std::vector<std::string_view> names;
  names.reserve(keys.size() + launch_keys.size());
  for (const auto& key : keys) names.push_back(key.name);
  for (const auto& key : launch_keys) names.push_back(key.name);
  return names;
}

[[noreturn]] void refuse_key(const Line& line, std::string_view key, bool in_config) {
  const auto config_names = names_with_launch_keys(config_keys);
  const auto test_names = names_with_launch_keys(test_keys);
  const char* const section = in_config ? "[config]" : "[test]";
  if (contains(in_config ? test_names : config_names, key)) {
    line.fail(key, fmt::format("{} does not belong in {}", in_quotes(key), section),
              in_config ? "put a [test] line above it" : "move it to [config]");
  }
  line.fail(key, fmt::format("unknown key {} in {}", in_quotes(key), section),
            hint_from_choices(key, in_config ? config_names : test_names));
}

}  // namespace

bool is_key(std::string_view word) {
  return contains(names_with_launch_keys(config_keys), word) ||
         contains(names_with_launch_keys(test_keys), word);
}

void read_config_key(std::string_view key, Words& value, Header& header) {
  if (read_key_from(config_keys, key, value, header)) return;
  if (read_key_from(launch_keys, key, value, header.defaults)) return;
  refuse_key(value.line(), key, true);
}

void read_test_key(std::string_view key, Words& value, TestSection& test) {
  if (read_key_from(test_keys, key, value, test)) return;
  if (read_key_from(launch_keys, key, value, test.settings)) return;
  refuse_key(value.line(), key, false);
}

}  // namespace shoat::piglit
