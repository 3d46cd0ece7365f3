#include "json_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "base/diagnostic.h"
#include "base/text.h"
#include "frontend/load.h"
#include "report/tester_json.h"

namespace shoat::tester {
namespace {

bool is_empty_or_a_report(const std::string& path) {
  const std::string start_of_any = tester_json("", Status::incomplete, {});
  std::string head(start_of_any.find(':'), '\0');
  std::ifstream file(path, std::ios::binary);
  head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
  return start_of_any.starts_with(head);
}

}  // namespace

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
  if (!rewritable_) return;
  if (!is_empty_or_a_report(options.json)) {
    throw Error(in_quotes(options.json) + " is not a report of --json, and stays as it is",
                "choose another name, or move that file away");
  }
  replace_with(tester_json(options_.file, Status::incomplete, {}));
}

void JsonFile::write(Status status, const std::vector<FileResult>& runs) const {
  try {
    replace_with(tester_json(options_.file, status, runs));
  } catch (const Error&) {
    // The part that fitted the disk would start with the verdict.
    if (rewritable_) replace_with(tester_json(options_.file, Status::incomplete, {}));
    throw;
  }
}

void JsonFile::replace_with(const std::string& text) const {
  if (rewritable_ && ftruncate(file_.get(), 0) != 0)
    throw_system_error("cannot write to " + in_quotes(options_.json));
  write_all(file_.get(), text, in_quotes(options_.json));
}

}  // namespace shoat::tester
