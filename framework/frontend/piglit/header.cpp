#include "frontend/piglit/header.h"

#include <fmt/core.h>

#include "base/allowance.h"
#include "frontend/piglit/header_passes.h"
#include "frontend/piglit/keys.h"
#include "frontend/piglit/repetition.h"
#include "frontend/piglit/section_lines.h"
#include "frontend/piglit/test_section.h"

namespace shoat::piglit {
namespace {

// Each of the two is that of a test or of its file.
void require_possible(const Requirements& lower, const Requirements& upper,
                      const Location& section) {
  if (!upper.max_language || lower.min_language <= *upper.max_language) return;
  throw Error(section.place(),
              "clc_version_min is above clc_version_max, so no device could run this");
}

class HeaderParser {
 public:
  explicit HeaderParser(Passes& passes)
      : passes_(passes), file_(passes.file), rest_(passes.text), matrix_(&passes.matrix) {}

  Header parse() {
    const Location start{file_, file_->offset_of(rest_)};
    while (!rest_.empty()) read_line(rest_);
    end_section();
    if (!header_.location.file) throw Error(start.place(), "the header has no [config] section");
    if (header_.tests.empty() && header_.timeout_location.file) {
      throw Error(header_.timeout_location.place(),
                  "a timeout is for tests, and this file has none",
                  "'shoat run --timeout' limits a build");
    }
    if (!passes_.matrix.empty()) finish_combination();
    return std::move(header_);
  }

 private:
  void finish_combination() {
    header_.combination = passes_.matrix.selection();
    count_expansion(header_.location, header_.combination.size());
    passes_.matrix.add_needs(header_.requirements);
    if (!header_.tests.empty()) return;
    header_.combination_name = passes_.matrix.complete_name("", {});
    if (header_.combination_name.empty()) header_.combination_name = "default";
    passes_.add_subtest(header_.combination_name, header_.location);
  }

  void read_line(std::string_view& lines) {
    if (const std::string_view axis = matrix_->skip_axis(lines); !axis.empty()) {
      if (test_) test_->test.last_line = file_->line_at(file_->offset_of(axis) + axis.size() - 1);
      return;
    }
    Line line(file_, lines);
    const std::string_view text = trim(line.text());
    if (text.empty()) return;
    require_no_swallowed_line(line);
    if (const auto name = section_name(text)) {
      if (*name != "launch") end_section();
      start_section(line, *name);
    } else if (substitute(line)) {
      read_key(line, trim(line.text()));
    }
  }

  // Returns false for a line whose value has become empty, which is as if it were not there.
  bool substitute(Line& line) {
    const std::string_view key = key_of(line);
    // A title is that of the whole file.
    if ((matrix_->empty() && passes_.matrix.empty()) || (key == "name" && !test_) ||
        key == "matrix")
      return true;
    const bool only_names = key == "name";
    std::set<std::string> names = matrix_->substitute(line, only_names);
    const bool is_emptied = !names.empty() && is_key(key_of(line)) &&
                            trim(line.text().substr(line.text().find(':') + 1)).empty();
    if (only_names) in_name_ = std::move(names);
    return !is_emptied;
  }

  void read_key(const Line& line, std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
      const bool is_value = text.empty() || is_digit(text[0]) || text[0] == '-' ||
                            text.starts_with("image_") || text.starts_with("tolerance");
      line.fail(text, "expected 'key: value' or '[section]'",
                is_value ? "to continue the line before, end that one with '\\'" : "");
    }
    const std::string_view key = trim(text.substr(0, colon));
    Words value(line, text.substr(colon + 1));
    if (test_) {
      read_test_key(key, value, *test_);
      test_->test.last_line = line.number_of(last_bytes(text, 1));
    } else if (in_config_) {
      read_config_key(key, value, header_);
    } else {
      line.fail(key, "this key is in no section", "put a [config] line above it");
    }
  }

  void start_section(const Line& line, std::string_view name) {
    const Location location = line.location_of(trim(line.text()));
    if (name == "config") {
      start_config(location);
    } else if (name == "test") {
      start_tests(location);
    } else if (name == "launch") {
      start_launch(location);
    } else if (name == "program source") {
      header_.program.mentions.push_back({location, CodeKind::source, take_section_text()});
    } else if (name == "program binary") {
      header_.program.mentions.push_back({location, CodeKind::binary, take_section_text()});
    } else if (name == "program spirv") {
      header_.program.mentions.push_back({location, CodeKind::spirv, take_section_text()});
    } else if (const auto file = file_section_name(name)) {
      if (file->empty()) line.fail(name, "expected a name after 'file'");
      header_.program.files.push_back(
          {{location, Words(line, *file).take_whole_text("a name")}, take_section_text()});
    } else {
      line.fail(name, "unknown section " + in_quotes(name),
                hint_from_choices(name, section_names()));
    }
  }

  SourceCode take_section_text() {
    const std::string_view text = take_program_text(rest_);
    return {{file_, file_->offset_of(text)}, text.size()};
  }

  void start_config(const Location& location) {
    if (header_.location.file) {
      throw Error(location.place(),
                  fmt::format("there is already a [config], on line {}", header_.location.line()));
    }
    header_.location = location;
    in_config_ = true;
    if (!passes_.may_have_matrix || !passes_.matrix.empty()) return;
    Matrix whole;
    read_matrix(file_, rest_, whole);
    count_expansion(location, whole.cost_of_repeating(passes_.text));
    passes_.matrix = std::move(whole);
  }

  void start_tests(const Location& location) {
    ++sections_;
    Matrix matrix(&passes_.matrix);
    const std::string_view lines = passes_.may_have_matrix ? read_matrix(file_, rest_, matrix) : "";
    if (matrix.empty()) return start_test(location);
    rest_.remove_prefix(lines.size());
    count_expansion(location, matrix.cost_of_repeating(lines));
    matrix_ = &matrix;
    for (std::size_t i = 0; i < matrix.size(); ++i) {
      matrix.select(i);
      passes_.test_selection = matrix.selection();
      count_expansion(location, passes_.test_selection.size());
      read_whole_test(location, lines);
    }
    passes_.test_selection.clear();
    matrix_ = &passes_.matrix;
    matrix.require_each_axis_used();
  }

  void read_whole_test(const Location& location, std::string_view lines) {
    start_test(location);
    matrix_->add_needs(test_.value().test.requirements);
    while (!lines.empty()) read_line(lines);
    end_section();
  }

  void start_test(const Location& location) {
    if (!header_.location.file) throw Error(location.place(), "expected [config] before [test]");
    if (header_.program.expect_build_fail) {
      throw Error(location.place(), "this test could never run: [config] has expect_build_fail");
    }
    count_expansion(location, header_.defaults.kernel.name.size());
    in_name_.clear();
    test_ = TestSection{
        .sweep_size = header_.sweep_size,
        .test = {.location = location, .last_line = location.line(), .timeout = header_.timeout},
        .structs = &header_.structs,
        .own = {location, header_.defaults},
    };
  }

  void start_launch(const Location& location) {
    if (!test_) throw Error(location.place(), "expected [test] before [launch]");
    if (test_->own.first_step.file) {
      throw Error(test_->own.first_step.place(),
                  "this test has [launch] sections, so this key belongs in one",
                  "put a [launch] line above it");
    }
    count_expansion(location, test_->own.settings.kernel.name.size());
    test_->launches.push_back({location, test_->own.settings});
    test_->test.last_line = location.line();
  }

  void end_test(TestSection section) {
    Test& test = section.test;
    const bool is_repeated = !matrix_->empty();
    test.name = matrix_->complete_name(std::move(test.name), in_name_);
    // Its place among the subtests would move with each new value.
    const bool is_displaced = ++passes_.tests != sections_;
    if (test.name.empty() && (is_repeated || is_displaced))
      test.name = fmt::format("test {}", sections_);
    if (is_repeated) passes_.add_subtest(test.name, test.location);
    require_possible(test.requirements, test.requirements, test.location);
    require_possible(test.requirements, header_.requirements, test.location);
    require_possible(header_.requirements, test.requirements, test.location);
    header_.tests.push_back(make_test(std::move(section), passes_.sweep_scale));
    if (is_repeated) count_repeated(header_.tests.back());
  }

  void end_section() {
    if (test_) end_test(std::move(*test_));
    if (in_config_) require_possible(header_.requirements, header_.requirements, header_.location);
    test_.reset();
    in_config_ = false;
  }

  Passes& passes_;
  SourcePtr file_;
  std::string_view rest_;
  Matrix* matrix_;                 // That of the section, or else that of [config].
  std::set<std::string> in_name_;  // The matrix names that the test's name has.
  Header header_;
  std::size_t sections_ = 0;  // Of [test], so far.
  bool in_config_ = false;
  std::optional<TestSection> test_;
};

}  // namespace

std::vector<Header> parse_header(const SourcePtr& file, std::string_view text, double sweep_scale) {
  Passes passes{file, text, sweep_scale};
  std::vector<Header> headers;
  try {
    for (std::size_t i = 0; i < passes.matrix.size(); ++i) {
      passes.matrix.select(i);
      headers.push_back(HeaderParser(passes).parse());
    }
  } catch (Error& error) {
    passes.add_combination(error.diagnostic().message);
    throw;
  }
  passes.matrix.require_each_axis_used();
  return headers;
}

}  // namespace shoat::piglit
