#include "verify/text_checks.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/text.h"

namespace shoat {
namespace {

// As a header would have it, so that a tab or a stray byte shows.
std::string as_header_text(std::string_view text) {
  constexpr std::size_t longest = 400;
  std::string shown;
  for (const char c : text.substr(0, longest)) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') shown += '\\';
    shown += byte < ' ' || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  return fmt::format("\"{}\"{}", valid_utf8(shown), text.size() > longest ? "..." : "");
}

std::optional<Diagnostic> check_in_order(const ExpectedOutput& expected,
                                         const std::vector<std::string_view>& lines) {
  const auto [wanted, found] =
      std::ranges::mismatch(expected.lines, lines, {}, &ExpectedText::text);
  const std::ptrdiff_t number = found - lines.begin() + 1;
  if (wanted == expected.lines.end() && found == lines.end()) return std::nullopt;
  if (wanted == expected.lines.end()) {
    return Diagnostic{
        expected.location.place(),
        fmt::format("the output has an unexpected line {}: {}", number, as_header_text(*found))};
  }
  if (found == lines.end()) {
    return Diagnostic{wanted->location.place(), fmt::format("the output ends before line {}: {}",
                                                            number, as_header_text(wanted->text))};
  }
  return Diagnostic{wanted->location.place(),
                    fmt::format("line {} of the output is {}, not {}", number,
                                as_header_text(*found), as_header_text(wanted->text))};
}

std::optional<Diagnostic> check_in_any_order(const ExpectedOutput& expected,
                                             const std::vector<std::string_view>& lines) {
  std::map<std::string_view, std::ptrdiff_t> surplus;
  for (const std::string_view line : lines) ++surplus[line];
  for (const ExpectedText& line : expected.lines) --surplus[line.text];
  const auto missing = std::ranges::find_if(
      expected.lines, [&](const ExpectedText& line) { return surplus[line.text] < 0; });
  const auto extra =
      std::ranges::find_if(lines, [&](std::string_view line) { return surplus[line] > 0; });
  const std::string has_extra =
      extra == lines.end() ? "" : "the output has an unexpected line: " + as_header_text(*extra);
  if (missing != expected.lines.end()) {
    return Diagnostic{missing->location.place(),
                      "the output lacks a line: " + as_header_text(missing->text), has_extra};
  }
  if (extra == lines.end()) return std::nullopt;
  return Diagnostic{expected.location.place(), has_extra};
}

// The items of "a(1, 2) b (x)", each without spaces.
std::multiset<std::string> attributes_in(std::string_view text) {
  std::vector<std::string> items;
  int depth = 0;
  bool parted = true;
  for (const char c : text) {
    if (is_space(c) || (depth == 0 && c == ',')) {
      parted |= depth == 0;
      continue;
    }
    if (items.empty() || (parted && c != '(')) items.emplace_back();
    items.back() += c;
    depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
    parted = depth == 0 && c == ')';
  }
  return {items.begin(), items.end()};
}

bool means_the_same(const KernelFact& fact, std::string_view reported) {
  switch (fact.topic) {
    case KernelFact::Topic::argument_type:
      return replace_all(fact.value, " ", "") == replace_all(reported, " ", "");
    case KernelFact::Topic::qualifiers:
    case KernelFact::Topic::attributes: return attributes_in(fact.value) == attributes_in(reported);
    default: return fact.value == reported;
  }
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::optional<Diagnostic> check_output(const ExpectedOutput& expected, std::string_view printed) {
  const std::vector<std::string_view> lines = lines_of(printed);
  return expected.any_order ? check_in_any_order(expected, lines) : check_in_order(expected, lines);
}

std::optional<Diagnostic> check_fact(const KernelFact& fact, std::string_view reported) {
  // In the order of KernelFact::Topic.
  constexpr std::array topics{"name",         "type",       "address space",
                              "access",       "qualifiers", "class",
                              "element size", "attributes", "required work-group size"};
  if (means_the_same(fact, reported)) return std::nullopt;
  const std::string owner =
      fact.is_of_argument() ? fmt::format("argument {}", fact.argument) : "the kernel";
  return Diagnostic{fact.location.place(),
                    fmt::format("the driver gives {} the {} {}, not {}", owner,
                                topics[static_cast<std::size_t>(fact.topic)],
                                as_header_text(reported), as_header_text(fact.value))};
}

std::multiset<std::string> items_of(const KernelFact& fact) { return attributes_in(fact.value); }

}  // namespace shoat
