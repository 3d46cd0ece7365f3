#include "help.h"

#include <fmt/format.h>

#include <set>

#include "../help_layout.h"
#include "base/text.h"
#include "examples.h"

namespace shoat::cli {
namespace {

// CLI11 calls a value "NAME", or "NAME:{one,two}" if it must be one of those.
std::pair<std::string, std::string> value_and_choices(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  const std::size_t colon = type.find(":{");
  if (colon == type.npos) return {type, ""};
  return {type.substr(0, colon), type.substr(colon + 2, type.size() - colon - 3)};
}

std::string remarks_on(const CLI::Option& option) {
  std::vector<std::string> remarks;
  const std::string choices = value_and_choices(option).second;
  if (!choices.empty()) remarks.push_back("one of " + choices);
  if (option.get_required()) remarks.emplace_back("required");
  if (option.get_expected_max() > 1) remarks.emplace_back("may be repeated");
  if (!option.get_envname().empty()) remarks.push_back("default: $" + option.get_envname());
  std::set<std::string> excluded;
  for (const CLI::Option* other : option.get_excludes()) excluded.insert(other->get_name());
  if (!excluded.empty()) remarks.push_back(fmt::format("not with {}", fmt::join(excluded, ", ")));
  return remarks.empty() ? "" : fmt::format(" ({})", fmt::join(remarks, "; "));
}

// Footers are written for the width of the source.
std::string as_paragraph(const std::string& text) {
  if (text.empty()) return "";
  return "\n" + wrap_help("", text);
}

}  // namespace

std::string HelpFormatter::make_help(const CLI::App* command, std::string name,
                                     CLI::AppFormatMode mode) const {
  const std::string text =
      make_usage(command, name) + as_paragraph(command->get_description() + ".") +
      as_paragraph(command->get_footer()) + make_positionals(command) +
      make_subcommands(command, mode) + make_groups(command, mode) + examples_of(name);
  return replace_all(text, "\n\n\n", "\n\n");
}

std::string HelpFormatter::make_option(const CLI::Option* option, bool is_positional) const {
  if (is_positional) return help_row(option->get_name(true), option->get_description());
  std::string label = replace_all(option->get_name(false, true), ",", ", ");
  if (option->get_items_expected_max() != 0) label += " " + value_and_choices(*option).first;
  return help_row(label, option->get_description() + remarks_on(*option));
}

std::string HelpFormatter::make_subcommand(const CLI::App* command) const {
  return help_row(command->get_name(), command->get_description());
}

}  // namespace shoat::cli
