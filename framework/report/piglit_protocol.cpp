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
                          statuses_.resize(names_.size(), Status::notrun);
                          return std::string();
                        },
                        // Like Piglit, say nothing of the subtests of a file that is skipped or
                        // does not build: existing baselines have one line for such a file.
                        [this](const SubtestStarted&) { return enumerate_once(); },
                        [this](const SubtestFinished& finished) {
                          Status& status = statuses_.at(finished.subtest);
                          status = worst(status, finished.result.status);
                          if (!enumerated_ || devices_left_ != 0) return std::string();
                          return fmt::format("PIGLIT: {{\"subtest\": {{{} : \"{}\"}}}}\n",
                                             json_string(finished.result.name), name_of(status));
                        },
                        [](const auto&) { return std::string(); },
                    },
                    event);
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
