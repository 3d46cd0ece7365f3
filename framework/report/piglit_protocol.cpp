#include "report/piglit_protocol.h"

#include <fmt/format.h>

#include <utility>

#include "base/overloaded.h"
#include "base/text.h"
#include "results/json.h"

namespace shoat {
namespace {

std::string json_string(std::string_view text) { return Json::text(text).on_one_line(); }

}  // namespace

std::string ProtocolWriter::lines_for(const Event& event) {
  return std::visit(Overloaded{
                        [this](const Planned& planned) {
                          --devices_left_;
                          names_ = planned.subtests;
                          uses_stand_in_ = names_.empty() && !stand_in_.empty();
                          if (uses_stand_in_) names_ = {stand_in_};
                          statuses_.resize(names_.size(), Status::notrun);
                          return stand_in_.empty() ? "" : enumerate_once();
                        },
                        // Like Piglit, say nothing of the subtests of a file that is skipped or
                        // does not build: existing baselines have one line for such a file.
                        [this](const SubtestStarted&) { return enumerate_once(); },
                        [this](const SubtestFinished& finished) {
                          return line_for(finished.subtest, finished.result.status);
                        },
                        [this](const Finished& finished) {
                          return uses_stand_in_ ? line_for(0, finished.status) : "";
                        },
                        [](const auto&) { return std::string(); },
                    },
                    event);
}

std::string ProtocolWriter::line_for(std::size_t subtest, Status status) {
  Status& so_far = statuses_.at(subtest);
  so_far = worst(so_far, status);
  if (!enumerated_ || devices_left_ != 0) return "";
  return fmt::format("PIGLIT: {{\"subtest\": {{{} : \"{}\"}}}}\n", json_string(names_[subtest]),
                     name_of(so_far));
}

std::string ProtocolWriter::enumerate_once() {
  if (std::exchange(enumerated_, true)) return "";
  std::vector<std::string> names(names_.size());
  std::ranges::transform(names_, names.begin(), json_string);
  return fmt::format("PIGLIT: {{\"enumerate subtests\": [{}]}}\n", fmt::join(names, ", "));
}

std::string result_line(Status status) {
  return fmt::format("PIGLIT: {{\"result\": \"{}\" }}\n", name_of(status));
}

std::string disarm_protocol(std::string_view text) {
  return replace_all(valid_utf8(text), "PIGLIT:", "[PIGLIT]:");
}

}  // namespace shoat
