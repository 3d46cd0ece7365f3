#include "frontend/piglit/key_values.h"

#include <fmt/core.h>

#include <limits>

#include "base/allowance.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "frontend/piglit/spirv.h"
#include "plan/literal.h"

namespace shoat::piglit {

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
  Pattern pattern = at_location(start, [&] { return Pattern(text, Pattern::Syntax::posix); });
  count_expansion(start, pattern.compiled_bytes());
  return pattern;
}

void take_names(Words& words, std::vector<std::string>& names, std::string_view prefix) {
  if (words.done()) words.fail_expecting("one or more names");
  while (!words.done()) {
    const std::string_view name = words.take();
    names.push_back(fmt::format("{}{}", name.starts_with(prefix) ? "" : prefix, name));
  }
}

double take_seconds(Words& words) {
  const double seconds = parse_number<double>(words.peek()).value_or(0);
  if (!is_usable_timeout(seconds)) words.fail_expecting("a number of seconds above 0");
  words.take();
  return seconds;
}

void take_program_file(Words& words, ProgramKeys& keys, CodeKind kind) {
  const Location start = words.location();
  keys.mentions.push_back(
      {start, kind, NamedFile{start, words.take_whole_text("the name of a file")}});
}

void take_file_names(Words& words, std::vector<NamedFile>& files) {
  do {
    files.push_back(words.take_file_name());
  } while (!words.done());
}

void take_language(Words& words, ProgramKeys& keys) {
  struct Choice {
    std::string_view name;
    Language language;
  };
  constexpr auto choices = std::to_array<Choice>(
      {{"c", Language::c}, {"c++", Language::cxx}, {"c++2021", Language::cxx2021}});
  keys.language_location = words.location();
  keys.language = words.take_choice(choices, "a language").language;
}

void take_spirv_version(Words& words, ProgramKeys& keys) {
  const std::optional<Version> version = parse_version(words.peek());
  if (!version || *version < Version{1, 0} || *version > newest_spirv)
    words.fail_expecting("a version of SPIR-V, from 1.0 to " + to_string(newest_spirv));
  keys.spirv_version_location = words.location();
  keys.spirv_version = *version;
  words.take();
}

void take_spec_constant(Words& words, ProgramKeys& keys) {
  const Location location = words.location();
  const std::uint64_t id = words.take_count("the constant's SpecId");
  if (id > std::numeric_limits<std::uint32_t>::max())
    throw Error(location.place(), "a SpecId has 32 bits");
  const auto [same, is_new] = keys.constant_lines.emplace(id, location.line());
  if (!is_new)
    throw Error(location.place(),
                fmt::format("constant {} is already set, on line {}", id, same->second));
  const std::string_view type_word = words.peek();
  const ElementType type = take_type(words, {});
  if (type.lanes != 1) words.line().fail(type_word, "a specialization constant is a scalar");
  keys.constants.push_back({location, static_cast<std::uint32_t>(id), take_value(words, type)});
}

}  // namespace shoat::piglit
