#include "frontend/piglit/header.h"

#include <fmt/core.h>

#include "frontend/piglit/keys.h"
#include "frontend/piglit/test_section.h"

namespace shoat::piglit {
namespace {

const std::vector<std::string_view>& section_names() {
  static const std::vector<std::string_view> names{"config", "test", "program source",
                                                   "program binary"};
  return names;
}

// The name in a `[name]` line.
std::optional<std::string_view> section_name(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  if (!line.starts_with('[') || !line.ends_with(']')) return std::nullopt;
  return trim(line.substr(1, line.size() - 2));
}

// Removes the text of a program, which is no part of the grammar, up to the next section.
std::string_view take_program_text(std::string_view& rest) {
  const char* const start = rest.data();
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    const auto name = section_name(take_line(ahead));
    if (name && contains(section_names(), *name)) break;
  }
  return {start, rest.data()};
}

// A stray backslash after a name or options would make the next key part of them.
void require_no_swallowed_line(const Line& line) {
  for (std::size_t i = 1; i < line.piece_count(); ++i) {
    const std::string_view text = trim(line.piece(i));
    const std::size_t colon = text.find(':');
    const auto section = text.starts_with('[') ? section_name(text) : std::nullopt;
    if ((colon != text.npos && is_key(trim(text.substr(0, colon)))) ||
        (section && contains(section_names(), *section))) {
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
    const Requirements& needs = header_.requirements;
    if (needs.max_language && needs.min_language > *needs.max_language) {
      throw Error(header_.location.place(),
                  "clc_version_min is above clc_version_max, so no device could run this");
    }
    return std::move(header_);
  }

 private:
  void read_line(const Line& line) {
    const std::string_view text = trim(line.text());
    if (text.empty()) return;
    require_no_swallowed_line(line);
    if (const auto name = section_name(text)) {
      end_section();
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
      test_->last_line = line.number_of(last_bytes(text, 1));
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
    } else if (name == "program source") {
      const std::string_view text = take_program_text(rest_);
      header_.programs.push_back(
          {location, SourceCode{{file_, file_->offset_of(text)}, text.size()}});
    } else if (name == "program binary") {
      header_.programs.push_back({location, BinaryCode{std::string(take_program_text(rest_))}});
    } else {
      line.fail(name, "unknown section " + in_quotes(name),
                hint_from_choices(name, section_names()));
    }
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
    if (header_.expect_build_fail) {
      throw Error(location.place(), "this test could never run: [config] has expect_build_fail");
    }
    test_ = TestSection{
        .location = location, .last_line = location.line(), .settings = header_.defaults};
  }

  void end_section() {
    if (test_) header_.tests.push_back(make_test(std::move(*test_)));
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
