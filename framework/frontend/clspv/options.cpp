#include "frontend/clspv/options.h"

#include <fmt/format.h>

#include <set>

#include "base/text.h"
#include "frontend/clspv/needs.h"

namespace shoat::clspv {
namespace {

// A list, since the prefix proves nothing: -cl-native-math is clspv's own.
bool is_standard_flag(std::string_view option) {
  constexpr auto flags = std::to_array<std::string_view>({
      "-w",
      "-Werror",
      "-g",
      "-cl-single-precision-constant",
      "-cl-denorms-are-zero",
      "-cl-fp32-correctly-rounded-divide-sqrt",
      "-cl-opt-disable",
      "-cl-strict-aliasing",
      "-cl-uniform-work-group-size",
      "-cl-no-subgroup-ifp",
      "-cl-mad-enable",
      "-cl-no-signed-zeros",
      "-cl-unsafe-math-optimizations",
      "-cl-finite-math-only",
      "-cl-fast-relaxed-math",
      "-cl-kernel-arg-info",
  });
  return contains(flags, option);
}

std::string with_one_dash(const std::string& word) {
  return word.starts_with("--") ? word.substr(1) : word;
}

// A driver splits its options at spaces, unless they are quoted.
std::string quoted_if_spaced(const std::string& text) {
  return text.find(' ') == text.npos ? text : '"' + text + '"';
}

void set_language(Program& program, const std::string& name, const Location& location) {
  const std::string lower = lower_case(name);
  if (lower == "clc++" || lower == "clc++1.0" || lower == "clc++2021") {
    program.language = lower == "clc++2021" ? Language::cxx2021 : Language::cxx;
    return;
  }
  const auto version = lower.starts_with("cl") ? parse_version(lower.substr(2)) : std::nullopt;
  if (!version) {
    throw Error(location.place(), "unknown language " + in_quotes(name) + " in -cl-std",
                "expected one such as CL1.2, CL3.0 or CLC++");
  }
  // A driver is then told this version, and no other.
  program.requirements.min_language = *version;
  program.requirements.max_language = *version;
}

// Order counts only among the -I options, and among the -D options for one macro.
std::vector<std::string> in_fixed_order(std::vector<std::string> options) {
  std::ranges::stable_sort(options, {}, [](const std::string& option) {
    return option.substr(0, option.starts_with("-I") ? 2 : option.find('='));
  });
  options.erase(std::unique(options.begin(), options.end()), options.end());
  return options;
}

// A type can come from the command line too: -DT=double.
std::string with_definitions(std::string_view source, const Options& options) {
  std::string text;
  for (const std::string& option : options.standard) {
    if (option.starts_with("-D") && contains(option, '='))
      text += replace_all(option.substr(option.find('=') + 1), "\"", "") + ";\n";
  }
  return text.append(source);
}

}  // namespace

std::string Options::build_key() const {
  return fmt::format("{}\n{}", lower_case(language), fmt::join(in_fixed_order(standard), "\n"));
}

std::optional<std::string> Options::dropped_value(std::string_view name) const {
  std::optional<std::string> value;
  for (const std::string& word : dropped) {
    const std::string option = with_one_dash(word);
    const std::size_t equals = std::min(option.find('='), option.size());
    if (option.substr(0, equals) == name)
      value = option.substr(std::min(equals + 1, option.size()));
  }
  return value;
}

Options sort_options(const std::vector<std::string>& words) {
  constexpr std::string_view language_option = "-cl-std=";
  Options options;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string option = with_one_dash(words[i]);
    const bool takes_next =
        (option == "-D" || option == "-I" || option == "-cl-std") && i + 1 < words.size();
    if (option.starts_with(language_option) || (takes_next && option == "-cl-std")) {
      options.language = takes_next ? words[++i] : option.substr(language_option.size());
    } else if (takes_next ||
               ((option.starts_with("-D") || option.starts_with("-I")) && option.size() > 2)) {
      const std::string value = takes_next ? words[++i] : option.substr(option[2] == '=' ? 3 : 2);
      options.standard.push_back(option.substr(0, 2) + quoted_if_spaced(value));
    } else if (is_standard_flag(option)) {
      options.standard.push_back(option);
    } else if (!option.starts_with('-') && !options.dropped.empty()) {
      options.dropped.back() += "=" + option;
    } else {
      options.dropped.push_back(words[i]);
    }
  }
  return options;
}

Program make_program(const SourceCode& source, const Options& options, const Location& location) {
  require_source_text(source, location);
  Program program{.location = location,
                  .code = source,
                  .options = fmt::format("{}", fmt::join(options.standard, " ")),
                  .requirements = needs_of(with_definitions(source.text(), options))};
  set_language(program, options.language, location);
  const std::string features = options.dropped_value("-enable-feature-macros").value_or("");
  require(program.requirements, split_words(replace_all(features, ",", " ")));
  return program;
}

std::string note_on_dropped(const std::vector<std::string>& dropped) {
  const std::set<std::string> distinct(dropped.begin(), dropped.end());
  if (distinct.empty()) return "";
  return fmt::format("dropped {} that only clspv knows: {}", counted(distinct.size(), "option"),
                     fmt::join(distinct, " "));
}

}  // namespace shoat::clspv
