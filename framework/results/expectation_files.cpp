#include "results/expectation_files.h"

#include <fmt/core.h>

#include <array>

#include "base/files.h"
#include "base/text.h"

namespace shoat {
namespace {

struct BaselineStatus {
  std::string_view name;
  Status status;
};

// Where several names mean one status, failures.csv has the first.
constexpr auto baseline_statuses = std::to_array<BaselineStatus>({
    {"Fail", Status::fail},
    {"Crash", Status::crash},
    {"Timeout", Status::timeout},
    {"Warn", Status::warn},
    {"Skip", Status::skip},
    {"Incomplete", Status::incomplete},
    {"UnexpectedPass", Status::pass},
    {"Pass", Status::pass},
    {"ExpectedFail", Status::fail},
    {"Missing", Status::fail},
    {"UnexpectedImprovement(Pass)", Status::pass},
    {"UnexpectedImprovement(Fail)", Status::fail},
    {"UnexpectedImprovement(Skip)", Status::skip},
    {"Flake", Status::pass},
    {"KnownFlake", Status::pass},
});

// Calls `visit` with each line that is neither blank nor a comment.
template <class Visit>
void for_each_entry(const SourceFile& file, Visit visit) {
  file.require_text(file.text());
  for (std::string_view rest = file.text(); !rest.empty();) {
    // Files that were joined with cat have one in the middle.
    const std::string_view line = trim(without_byte_order_mark(take_line(rest)));
    if (!line.empty() && !line.starts_with('#')) visit(line);
  }
}

// Removes the first field and its comma from `line`. A spreadsheet may have quoted it.
std::string take_field(std::string_view& line) {
  line = trim(line);
  std::size_t quoted_end = 0;
  if (line.starts_with('"')) {
    while (quoted_end < line.size() && line[quoted_end] == '"') {
      quoted_end = std::min(line.find('"', quoted_end + 1), line.size() - 1) + 1;
    }
  }
  const std::size_t comma = std::min(line.find(',', quoted_end), line.size());
  const std::string_view field = trim(line.substr(0, comma));
  line.remove_prefix(std::min(comma + 1, line.size()));
  if (field.size() < 2 || !field.starts_with('"') || !field.ends_with('"'))
    return std::string(field);
  return replace_all(field.substr(1, field.size() - 2), "\"\"", "\"");
}

Status take_status(const SourceFile& file, std::string_view rest) {
  const std::size_t start = file.offset_of(trim(rest));
  rest = rest.substr(0, rest.find('#'));
  const std::string word = take_field(rest);
  for (const BaselineStatus& known : baseline_statuses) {
    if (equal_ignoring_case(word, known.name)) return known.status;
  }
  const Place place = file.place_at(start);
  if (word.empty())
    throw Error(place, "expected 'name,Status'", "such as 'program@execute@add,Fail'");
  throw Error(place, "expected a status, found " + in_quotes(word),
              hint_from_choices(word, {"Fail", "Crash", "Timeout", "Warn", "Skip", "Pass"}) +
                  "; a comma in a name is written as '-'");
}

}  // namespace

void parse_baseline(const SourceFile& file, std::vector<BaselineLine>& lines) {
  for_each_entry(file, [&](std::string_view line) {
    if (line.find_first_not_of(", \t") == line.npos) return;  // A spreadsheet's empty row.
    const std::size_t start = file.offset_of(line);
    const std::string origin = fmt::format("{}:{}", file.path(), file.line_at(start));
    const std::string name = expectation_name(valid_utf8(take_field(line)));
    if (name.empty()) throw Error(file.place_at(start), "expected a test's name before the comma");
    lines.push_back({name, take_status(file, line), origin});
  });
}

void parse_patterns(const SourceFile& file, std::vector<std::string>& patterns) {
  for_each_entry(file, [&](std::string_view line) {
    try {
      patterns.push_back(Pattern(line, Pattern::Syntax::perl_ignoring_case).text());
    } catch (const Error& error) {
      throw Error(file.place_at(file.offset_of(line)), error.what());
    }
  });
}

std::string baseline_line(const std::string& test, const Surprise& surprise) {
  std::string name = expectation_name(test, surprise.subtest);
  // Bare, it would be read back as a comment or without its first characters.
  if (name.starts_with('#') || name.starts_with('"') ||
      trim(without_byte_order_mark(name)) != name) {
    name = '"' + replace_all(name, "\"", "\"\"") + '"';
  }
  const auto* status =
      std::ranges::find(baseline_statuses, surprise.status, &BaselineStatus::status);
  return fmt::format("{},{}\n", name, status == baseline_statuses.end() ? "Missing" : status->name);
}

}  // namespace shoat
