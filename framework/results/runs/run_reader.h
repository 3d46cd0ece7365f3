#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "results/record.h"

namespace shoat {

// How much of each record is wanted. With `statuses` the rest may be missing.
enum class Depth { statuses, everything };

// Reads a stored run: one of ours, finished or not, or one of Piglit's. Its errors name the file.
class RunReader {
 public:
  // `path` is a results folder, or the results file or the journal in one.
  static std::unique_ptr<RunReader> open(const std::string& path, Depth depth = Depth::everything);
  static std::unique_ptr<RunReader> open_ours(const std::string& path);

  virtual ~RunReader() = default;
  virtual const RunInfo& info() const = 0;
  // Ours come in the order of their names.
  virtual void for_each_test(const std::function<void(TestRecord)>& visit) = 0;
};

// The file that holds the run in `folder`.
std::optional<std::string> find_results_in(const std::string& folder);

// Calls `visit` with each test of the run at `path`, which must be one of ours.
RunInfo read_run(const std::string& path, const std::function<void(TestRecord)>& visit);

}  // namespace shoat
