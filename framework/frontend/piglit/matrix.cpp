#include "frontend/piglit/matrix.h"

#include <fmt/format.h>

#include "base/allowance.h"
#include "plan/types.h"

namespace shoat::piglit {
namespace {

void add_word(std::string& text, std::string_view word) {
  if (!word.empty()) text.append(text.empty() ? "" : " ").append(word);
}

// OpenCL C has no float1.
bool ends_in_scalar(std::string_view text) {
  return std::ranges::any_of(scalar_facts, [=](const ScalarFacts& facts) {
    if (!text.ends_with(facts.name)) return false;
    const std::string_view before = text.substr(0, text.size() - facts.name.size());
    return before.empty() || before.ends_with('_') || !is_identifier_letter(before.back());
  });
}

std::vector<Row> take_rows(Words& words, const std::vector<std::string>& names) {
  std::vector<Row> rows;
  std::set<std::vector<std::string>> seen;
  do {
    const std::string_view start = words.peek();
    Row& row = rows.emplace_back();
    for (const std::string& name : names) {
      if (const auto type = parse_element_type(words.peek())) row.types.push_back(type->scalar);
      row.values.push_back(words.take_quoted("a value for " + name));
    }
    if (!seen.insert(row.values).second)
      words.line().fail(start, "this matrix already has that value");
  } while (!words.done());
  return rows;
}

}  // namespace

std::vector<std::string> Matrix::take_axis_names(Words& words) const {
  constexpr std::size_t most_names = 64;
  const std::vector<std::string_view> earlier = all_names();
  std::vector<std::string> names;
  while (names.empty() || !words.accept("=")) {
    const std::string_view word = words.peek();
    if (!is_identifier(word))
      words.fail_expecting(names.empty() ? "a name" : "'='",
                           "write it as in 'matrix: T = int float'");
    if (contains(names, word) || contains(earlier, word))
      words.line().fail(word, "a matrix already has the name " + in_quotes(word));
    if (earlier.size() + names.size() == most_names)
      words.line().fail(word, fmt::format("this is over the limit of {} matrix names", most_names));
    names.emplace_back(words.take());
  }
  return names;
}

void Matrix::take_axis(Words& words, std::string_view lines) {
  Axis axis{words.location(), take_axis_names(words)};
  axis.rows = take_rows(words, axis.names);
  axis.lines = lines;
  size_ *= axis.rows.size();
  if (size_ * (outer_ != nullptr ? outer_->size_ : 1) > max_combinations) {
    throw Error(axis.location.place(),
                fmt::format("this is over the limit of {} combinations", max_combinations));
  }
  axes_.push_back(std::move(axis));
  selected_.push_back(0);
}

std::string_view Matrix::skip_axis(std::string_view& text) const {
  for (const Axis& axis : axes_) {
    if (axis.lines.data() != text.data()) continue;
    text.remove_prefix(axis.lines.size());
    return axis.lines;
  }
  return {};
}

std::size_t Matrix::cost_of_repeating(std::string_view text) const {
  std::size_t bytes = text.size();
  for (const Axis& axis : axes_) bytes -= axis.lines.size();
  return bytes * (size_ - 1);
}

void Matrix::select(std::size_t combination) {
  for (std::size_t i = axes_.size(); i-- > 0; combination /= axes_[i].rows.size())
    selected_[i] = combination % axes_[i].rows.size();
}

const std::string* Matrix::value_of(std::string_view name, bool is_use) {
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    const auto found = std::ranges::find(axes_[i].names, name);
    if (found == axes_[i].names.end()) continue;
    if (is_use) used_axes_.insert(i);
    return &row_of(i)[static_cast<std::size_t>(found - axes_[i].names.begin())];
  }
  return outer_ != nullptr ? outer_->value_of(name, is_use) : nullptr;
}

std::vector<std::string_view> Matrix::all_names() const {
  std::vector<std::string_view> names;
  if (outer_ != nullptr) names = outer_->all_names();
  for (const Axis& axis : axes_) names.insert(names.end(), axis.names.begin(), axis.names.end());
  return names;
}

std::set<std::string> Matrix::substitute(Line& line, bool only_names) {
  std::set<std::string> names;
  std::vector<Line::Replacement> replacements;
  const std::string_view text = line.text();
  for (std::size_t at = text.find("${"); at != text.npos; at = text.find("${", at + 1)) {
    const std::size_t close = text.find('}', at);
    if (close == text.npos) line.fail(text.substr(at), "this '${' has no '}'");
    const std::string_view name = text.substr(at + 2, close - at - 2);
    const std::string* value = value_of(name, !only_names);
    if (value == nullptr) {
      line.fail(name, "no matrix here has the name " + in_quotes(name),
                all_names().empty() ? "add 'matrix:' to this section or to [config]"
                                    : hint_from_choices(name, all_names()));
    }
    names.emplace(name);
    count_expansion(line.location_of(name), value->size());
    const bool follows_value = !replacements.empty() && replacements.back().part.end() == &text[at];
    const bool is_scalar_width =
        *value == "1" &&
        ends_in_scalar(follows_value ? replacements.back().text : text.substr(0, at));
    replacements.push_back(
        {text.substr(at, close + 1 - at), is_scalar_width ? std::string_view() : *value});
  }
  line.replace(replacements);
  return names;
}

std::string Matrix::complete_name(std::string name, const std::set<std::string>& in_name) const {
  if (outer_ != nullptr) name = outer_->complete_name(std::move(name), in_name);
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    const auto is_in_name = [&](const std::string& own) { return in_name.contains(own); };
    if (std::ranges::none_of(axes_[i].names, is_in_name)) add_word(name, row_of(i).front());
  }
  return name;
}

std::string Matrix::selection() const {
  std::string text;
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    for (std::size_t k = 0; k < axes_[i].names.size(); ++k)
      add_word(text, fmt::format("{}={}", axes_[i].names[k], shell_command({row_of(i)[k]})));
  }
  return text;
}

void Matrix::add_needs(Requirements& requirements) const {
  const auto need = [&](const char* extension) {
    if (!contains(requirements.device_extensions, extension))
      requirements.device_extensions.emplace_back(extension);
  };
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    for (const Scalar scalar : axes_[i].rows[selected_[i]].types) {
      if (scalar == Scalar::f16) need("cl_khr_fp16");
      if (scalar == Scalar::f64) need("cl_khr_fp64");
      if (scalar == Scalar::i64 || scalar == Scalar::u64) requirements.long_integers = true;
    }
  }
}

void Matrix::require_each_axis_used() const {
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    if (used_axes_.contains(i)) continue;
    throw Error(
        axes_[i].location.place(),
        fmt::format("no key but a name has ${{{}}}, so each combination would be the same test",
                    axes_[i].names.front()),
        fmt::format("the program gets it through 'build_options: -D{0}=${{{0}}}'",
                    axes_[i].names.front()));
  }
}

}  // namespace shoat::piglit
