#include "frontend/piglit/expectations.h"

#include <fmt/format.h>

#include "base/text.h"
#include "frontend/piglit/argument.h"
#include "frontend/piglit/properties.h"
#include "plan/error_codes.h"

namespace shoat::piglit {
namespace {

using Topic = KernelFact::Topic;

// Unquoted, `a b` would be two texts, and `a,b` would lose its comma.
ExpectedText take_expected_text(Words& words, bool is_first) {
  const bool is_quoted = words.peek().starts_with('"');
  ExpectedText text{words.location(), words.take_quoted("a text")};
  if (is_quoted || (is_first && words.done())) return text;
  throw Error(text.location.place(), "expected a text between double quotes");
}

void take_printed_lines(Words& words, std::vector<ExpectedText>& lines) {
  if (words.accept("NULL")) return;
  for (bool is_first = true; is_first || !words.done(); is_first = false) {
    const ExpectedText text = take_expected_text(words, is_first);
    std::string_view rest = text.text;
    do {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      lines.push_back({text.location, std::string(line)});
      rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    } while (!rest.empty());
  }
}

std::string take_qualifiers(Words& words) {
  if (words.accept("none")) return "none";
  const std::vector<std::string_view> known{"const", "restrict", "volatile", "pipe"};
  std::vector<std::string> qualifiers;
  while (contains(known, lower_case(words.peek()))) qualifiers.push_back(lower_case(words.take()));
  if (qualifiers.empty())
    words.fail_expecting("qualifiers or 'none'", hint_from_choices(words.peek(), known));
  return fmt::format("{}", fmt::join(qualifiers, " "));
}

}  // namespace

void take_log_texts(Words& words, std::vector<ExpectedText>& texts) {
  for (bool is_first = true; is_first || !words.done(); is_first = false) {
    const ExpectedText& text = texts.emplace_back(take_expected_text(words, is_first));
    if (text.text.empty()) throw Error(text.location.place(), "every log holds an empty text");
  }
}

void take_output(Words& words, std::optional<ExpectedOutput>& output) {
  if (!output) output = ExpectedOutput{words.location()};
  ValueText& written = output->written.emplace_back(
      ValueText{ValueText::Form::absent, words.location(), words.location().offset, true});
  if (words.done()) return;
  if (!words.accept("?")) {
    written.form = ValueText::Form::list;
    written.has_blank = false;
    take_printed_lines(words, output->lines);
  }
  written.end = words.end_of_taken();
}

void take_errors(Words& words, std::optional<ExpectedErrors>& errors) {
  if (!errors) errors = ExpectedErrors{words.location()};
  do {
    errors->codes.push_back(words.take_choice(error_codes(), "the name of an OpenCL error").code);
  } while (!words.done());
}

void take_argument_facts(Words& words, std::vector<KernelFact>& facts) {
  const std::uint32_t index = take_argument_index(words);
  const auto fact = [&](std::string_view name, Topic topic,
                        const std::function<std::string()>& take) {
    return Property{name,
                    [&words, &facts, index, topic, take] {
                      facts.push_back({words.location(), topic, index, take()});
                    },
                    false};
  };
  if (words.done()) words.fail_expecting("name, type, address, access or qualifiers");
  take_properties(
      words, {
                 fact("name", Topic::argument_name, [&] { return words.take_quoted("a name"); }),
                 fact("type", Topic::argument_type, [&] { return words.take_quoted("a type"); }),
                 fact("address", Topic::address_space,
                      [&] {
                        return words.take_one_of({"global", "constant", "local", "private"},
                                                 "an address space");
                      }),
                 fact("access", Topic::access,
                      [&] {
                        return words.take_one_of({"read_only", "write_only", "read_write", "none"},
                                                 "an access qualifier");
                      }),
                 fact("qualifiers", Topic::qualifiers, [&] { return take_qualifiers(words); }),
             });
}

void take_attributes(Words& words, std::vector<KernelFact>& facts) {
  KernelFact fact{words.location(), Topic::attributes};
  if (!words.accept("NULL")) fact.value = words.take_whole_text("attributes or NULL");
  facts.push_back(std::move(fact));
}

void take_work_group_size(Words& words, std::vector<KernelFact>& facts) {
  const Location location = words.location();
  Extent sizes{};
  for (std::size_t& size : sizes) size = words.take_count("three sizes");
  facts.push_back({location, Topic::work_group_size, 0, fmt::format("{}", fmt::join(sizes, " "))});
}

}  // namespace shoat::piglit
