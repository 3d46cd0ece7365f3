#include "report/tester_json.h"

#include "base/version.h"
#include "results/result_json.h"

namespace shoat {

std::string tester_json(const std::string& file, Status status,
                        const std::vector<FileResult>& runs) {
  constexpr int format_version = 1;
  Json document = Json::object();
  document.set("format_version", to_json(format_version))
      .set("shoat_version", to_json(shoat_version()))
      .set("file", to_json(file))
      .set("status", to_json(status))
      .set("runs", to_json(runs, EmptyMembers::keep));
  return document.indented() + "\n";
}

}  // namespace shoat
