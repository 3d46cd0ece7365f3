#include "frontend/piglit/header.h"

#include <fmt/core.h>

#include "frontend/piglit/keys.h"
#include "frontend/piglit/test_section.h"

namespace shoat::piglit {
namespace {

const std::vector<std::string_view>& section_names() {
  static const std::vector<std::string_view> names{
      "config", "test", "launch", "program source", "program binary", "program spirv"};
  return names;
}

// The name in a `[name]` line.
std::optional<std::string_view> section_name(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  if (!line.starts_with('[') || !line.ends_with(']')) return std::nullopt;
  return trim(line.substr(1, line.size() - 2));
}

// The NAME of a `[file NAME]` section.
std::optional<std::string_view> file_section_name(std::string_view name) {
  constexpr std::string_view keyword = "file";
  if (name.substr(0, name.find_first_of(" \t")) != keyword) return std::nullopt;
  name = trim(name.substr(keyword.size()));
  const bool is_quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
  return is_quoted ? name.substr(1, name.size() - 2) : name;
}

bool starts_section(std::string_view line) {
  const auto name = section_name(line);
  return name && (contains(section_names(), *name) || file_section_name(*name));
}

// Each of the two is that of a test or of its file.
void require_possible(const Requirements& lower, const Requirements& upper,
                      const Location& section) {
  if (!upper.max_language || lower.min_language <= *upper.max_language) return;
  throw Error(section.place(),
              "clc_version_min is above clc_version_max, so no device could run this");
}

// Removes the text of a program, which is no part of the grammar, up to the next section.
std::string_view take_program_text(std::string_view& rest) {
  const char* const start = rest.data();
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    if (starts_section(take_line(ahead))) break;
  }
  return {start, rest.data()};
}

// A stray backslash after a name or options would make the next key part of them.
void require_no_swallowed_line(const Line& line) {
  for (std::size_t i = 1; i < line.piece_count(); ++i) {
    const std::string_view text = trim(line.piece(i));
    const std::size_t colon = text.find(':');

    if ((colon != text.npos && is_key(trim(text.substr(0, colon)))) ||
        (text.starts_with('[') && starts_section(text))) {
      line.fail(text, "this line is joined to the one before",
                "remove the '\\' at the end of that line");
    }
  }
}

class HeaderParser {
 public:
  HeaderParser(SourcePtr file, std::string_view text) : file_(std::move(file)), rest_(text) {}

  Header parse() {
    const Location start{file_, file_->offset_of(rest_)};
    while (!rest_.empty()) read_line(Line(file_, rest_));
    end_section();
    if (!header_.location.file) throw Error(start.place(), "the header has no [config] section");
    if (header_.tests.empty() && header_.timeout_location.file) {
      throw Error(header_.timeout_location.place(),
                  "a timeout is for tests, and this file has none",
                  "'shoat run --timeout' limits a build");
    }
    return std::move(header_);
  }

 private:
  void read_line(const Line& line) {
    const std::string_view text = trim(line.text());
    if (text.empty()) return;
    require_no_swallowed_line(line);
    if (const auto name = section_name(text)) {
      if (*name != "launch") end_section();
      start_section(line, *name);
    } else {
      read_key(line, text);
    }
  }

  void read_key(const Line& line, std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
      const bool is_value = is_digit(text[0]) || text[0] == '-' || text.starts_with("image_") ||
                            text.starts_with("tolerance");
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
      start_test(location);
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
      header_.program.files.push_back({{location, std::string(*file)}, take_section_text()});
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
  }

  void start_test(const Location& location) {
    if (!header_.location.file) throw Error(location.place(), "expected [config] before [test]");
    if (header_.program.expect_build_fail) {
      throw Error(location.place(), "this test could never run: [config] has expect_build_fail");
    }
    test_ = TestSection{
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
    test_->launches.push_back({location, test_->own.settings});
    test_->test.last_line = location.line();
  }

  void end_section() {
    if (test_) {
      const Test& test = test_->test;
      require_possible(test.requirements, test.requirements, test.location);
      require_possible(test.requirements, header_.requirements, test.location);
      require_possible(header_.requirements, test.requirements, test.location);
      header_.tests.push_back(make_test(std::move(*test_)));
    }
    if (in_config_) require_possible(header_.requirements, header_.requirements, header_.location);
    test_.reset();
    in_config_ = false;
  }

  SourcePtr file_;
  std::string_view rest_;
  Header header_;
  bool in_config_ = false;
  std::optional<TestSection> test_;
};

}  // namespace

Header parse_header(const SourcePtr& file, std::string_view text) {
  return HeaderParser(file, text).parse();
}

}  // namespace shoat::piglit
