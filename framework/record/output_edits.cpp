#include "record/output_edits.h"

#include <fmt/core.h>

#include <set>

#include "base/text.h"
#include "verify/text_checks.h"

namespace shoat::recording {
namespace {

using Lines = std::vector<std::string_view>;

// With each character escaped that would mean something to the header or to the comment around it.
std::string quoted_line(std::string_view line) {
  constexpr std::array<std::string_view, 4> marks{"*/", "/*", "${", "?\?"};
  const bool is_utf8 = valid_utf8(line) == line;
  std::string text = "\"";
  for (std::size_t i = 0; i < line.size(); ++i) {
    const auto byte = static_cast<unsigned char>(line[i]);
    if (byte == '"' || byte == '\\' || byte == '\t') {
      text += {'\\', byte == '\t' ? 't' : line[i]};
    } else if (byte < ' ' || byte == '#' || byte == 0x7f || (byte > 0x7f && !is_utf8) ||
               contains(marks, line.substr(i, 2))) {
      text += fmt::format("\\x{:02x}", byte);
    } else {
      text += line[i];
    }
  }
  return text + '"';
}

Lines comparable_lines(const Printing& printing) {
  Lines lines = lines_of(printing.text);
  if (printing.output->any_order) std::ranges::sort(lines);
  return lines;
}

void require_agreement(std::span<const Printing> printings) {
  for (std::size_t i = 1; i < printings.size(); ++i) {
    if (comparable_lines(printings[i]) != comparable_lines(printings[i - 1]))
      refuse_disagreement(printings[i].output == printings[i - 1].output, "what is printed");
  }
}

// Where the order is free, the lines that are listed keep their places.
Lines in_listed_order(const ExpectedOutput& output, const Lines& printed) {
  std::multiset<std::string_view> unplaced(printed.begin(), printed.end());
  std::vector<bool> stays;
  for (const ExpectedText& line : output.lines)
    stays.push_back(!unplaced.extract(line.text).empty());
  Lines lines;
  for (std::size_t i = 0; i < stays.size(); ++i) {
    if (stays[i]) {
      lines.push_back(output.lines[i].text);
    } else if (!unplaced.empty()) {
      lines.push_back(unplaced.extract(unplaced.begin()).value());
    }
  }
  lines.insert(lines.end(), unplaced.begin(), unplaced.end());
  return lines;
}

Lines listed_in(const ValueText& key, const ExpectedOutput& output) {
  Lines lines;
  for (const ExpectedText& line : output.lines) {
    if (line.location.offset >= key.start.offset && line.location.offset < key.end)
      lines.push_back(line.text);
  }
  return lines;
}

Edit list_lines(const ValueText& key, std::span<const std::string_view> lines) {
  require_literal(key);
  std::vector<std::string> items;
  std::ranges::transform(lines, std::back_inserter(items), quoted_line);
  if (items.empty()) items.emplace_back("NULL");
  return replace_with(key, items);
}

}  // namespace

std::vector<Edit> output_edits(std::span<const Printing> printings) {
  const auto is_met = [](const Printing& printing) {
    return std::ranges::none_of(printing.output->written, &ValueText::has_blank) &&
           !check_output(*printing.output, printing.text);
  };
  if (std::ranges::all_of(printings, is_met)) return {};
  require_agreement(printings);
  const ExpectedOutput& output = *printings.front().output;
  Lines lines = comparable_lines(printings.front());
  if (output.any_order) lines = in_listed_order(output, lines);

  // Each key gets as many lines as it had, or a blank one gets one; the last gets the rest.
  std::vector<Edit> edits;
  std::span<const std::string_view> rest = lines;
  for (const ValueText& key : output.written) {
    const Lines old = listed_in(key, output);
    const std::size_t wanted = key.has_blank ? 1 : old.size();
    const auto own =
        &key == &output.written.back() ? rest : rest.first(std::min(wanted, rest.size()));
    rest = rest.subspan(own.size());
    if (key.has_blank || !std::ranges::equal(old, own)) edits.push_back(list_lines(key, own));
  }
  return edits;
}

}  // namespace shoat::recording
