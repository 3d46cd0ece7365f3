#include "schedule/command_output.h"

#include <set>

#include "base/text.h"
#include "plan/subtest_names.h"
#include "process/child.h"
#include "results/result_json.h"

namespace shoat {

bool CommandOutput::add(std::string_view text) {
  constexpr std::size_t longest_line = std::size_t{1} << 20;
  const std::size_t before = reported_.size();
  unread_ += text;
  take_whole_lines(unread_, [this](std::string_view line) { read_line(line); });
  if (unread_.size() > longest_line) unread_.erase(0, unread_.size() - longest_line / 2);
  return reported_.size() != before;
}

void CommandOutput::read_line(std::string_view line) {
  constexpr std::string_view mark = "PIGLIT:";
  // Not only at the start: a driver may have left its line unfinished.
  const std::size_t start = line.find(std::string(mark) + " {");
  if (start == line.npos) return;
  try {
    read_message(line.substr(start + mark.size()));
  } catch (const Error&) {
    is_garbled_ = true;
  }
}

void CommandOutput::read_message(std::string_view message) {
  const Json json = Json::parse(message);
  read_json(json["enumerate subtests"], announced_);
  if (const Json subtest = json["subtest"]; !subtest.is_null()) {
    subtest.for_each_member([this](std::string_view name, const Json& status) {
      add_subtest(name, from_json<Status>(status));
    });
  }
  if (const auto status = from_json<std::optional<Status>>(json["result"]))
    result_ = worst(result_.value_or(*status), *status);
}

void CommandOutput::add_subtest(std::string_view name, Status status) {
  const std::string reason =
      status == Status::pass ? "" : "the program reported " + std::string(name_of(status));
  reported_.push_back({.name = std::string(name), .status = status, .reason = reason, .ran = true});
}

std::vector<SubtestResult> CommandOutput::subtests() const {
  std::vector<SubtestResult> subtests = reported_;
  std::vector<std::string> names(subtests.size());
  std::ranges::transform(subtests, names.begin(), &SubtestResult::name);
  std::set<std::string> known(names.begin(), names.end());
  for (const std::string& name : announced_) {
    if (known.insert(name).second) names.push_back(name);
  }
  names = distinct_subtest_names(std::move(names));
  subtests.resize(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) subtests[i].name = std::move(names[i]);
  return subtests;
}

}  // namespace shoat
