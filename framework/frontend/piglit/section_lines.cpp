#include "frontend/piglit/section_lines.h"

#include "frontend/piglit/keys.h"

namespace shoat::piglit {
namespace {

bool starts_section(std::string_view line) {
  const auto name = section_name(line);
  return name && (contains(section_names(), *name) || file_section_name(*name));
}

}  // namespace

const std::vector<std::string_view>& section_names() {
  static const std::vector<std::string_view> names{
      "config", "test", "launch", "program source", "program binary", "program spirv"};
  return names;
}

std::optional<std::string_view> section_name(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  if (!line.starts_with('[') || !line.ends_with(']')) return std::nullopt;
  return trim(line.substr(1, line.size() - 2));
}

std::optional<std::string_view> file_section_name(std::string_view name) {
  constexpr std::string_view keyword = "file";
  if (name.substr(0, name.find_first_of(" \t")) != keyword) return std::nullopt;
  return trim(name.substr(keyword.size()));
}

std::string_view take_program_text(std::string_view& rest) {
  const char* const start = rest.data();
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    if (starts_section(take_line(ahead))) break;
  }
  return {start, rest.data()};
}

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

std::string_view key_of(const Line& line) {
  return trim(line.text().substr(0, line.text().find(':')));
}

std::string_view read_matrix(const SourcePtr& file, std::string_view rest, Matrix& matrix) {
  const char* const start = rest.data();
  bool in_launch = false;
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    Line line(file, ahead);
    const auto section = section_name(line.text());
    if (section && *section != "launch") break;
    in_launch |= section.has_value();
    if (in_launch || key_of(line) != "matrix" || line.text().find(':') == line.text().npos)
      continue;
    require_no_swallowed_line(line);
    matrix.substitute_outer(line);
    Words value(line, line.text().substr(line.text().find(':') + 1));
    matrix.take_axis(value, {rest.data(), ahead.data()});
  }
  return {start, rest.data()};
}

}  // namespace shoat::piglit
