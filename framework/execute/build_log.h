#pragma once

#include <string>

#include "plan/program.h"

namespace shoat {

// Collects the logs of a build's steps.
class BuildLog {
 public:
  // `shown` is kept as the reader should see them: capped, and with the names of the user's files.
  explicit BuildLog(std::string& shown) : shown_(shown) {}

  // `source` is what that step compiled, if anything.
  void add(const std::string& log, const SourceCode* source = nullptr);
  // In what the driver itself wrote.
  bool holds(std::string_view text) const { return whole_.find(text) != whole_.npos; }

 private:
  std::string& shown_;
  std::string whole_;
};

// A build log with `path` in place of the name that the driver made up for the source.
std::string with_source_path(const std::string& log, const std::string& path);

// The text of `source`, on the lines that it has in the user's file.
std::string on_its_lines(const SourceCode& source);

}  // namespace shoat
