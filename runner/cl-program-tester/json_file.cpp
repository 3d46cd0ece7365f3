#include "json_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

#include "base/diagnostic.h"
#include "base/text.h"
#include "frontend/load.h"
#include "report/tester_json.h"

namespace shoat::tester {

JsonFile::JsonFile(const Options& options) : options_(options) {
  std::error_code ignored;
  if (is_test_file(options.json) ||
      std::filesystem::equivalent(options.json, options.file, ignored)) {
    throw Error("--json would overwrite the test file " + in_quotes(options.json));
  }
  file_ = open_file(options.json, O_WRONLY | O_CREAT | O_APPEND);
  // A pipe or /dev/stdout is written only once, at the end.
  rewritable_ = !options.json.starts_with("/dev/std") &&
                std::filesystem::is_regular_file(options.json, ignored);
  if (rewritable_) write(Status::incomplete, {});
}

void JsonFile::write(Status status, const std::vector<FileResult>& runs) const {
  const std::string text = tester_json(options_.file, status, runs);
  if (rewritable_ && ftruncate(file_.get(), 0) != 0)
    throw_system_error("cannot write to " + in_quotes(options_.json));
  write_all(file_.get(), text, in_quotes(options_.json));
}

}  // namespace shoat::tester
