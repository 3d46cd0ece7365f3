#pragma once

// Compares the paths of a test, and says on which of them it fails.

#include <map>
#include <set>
#include <string>

#include "results/record.h"

namespace shoat {

class Journal;

// The paths on which one result has a verdict.
struct PathVerdicts {
  std::set<DriverPath> passing;
  std::set<DriverPath> failing;
};

inline constexpr std::string_view fails_on_every_path = "fails on every path";

// Empty unless one fails and there is another to compare it with.
std::string finding_for(const PathVerdicts& verdicts);

// For one file on one device. First add each path, then annotate each.
class PathComparison {
 public:
  void add(DriverPath path, const FileResult& result);
  // Gives each problem in `result` its finding.
  void annotate(FileResult& result) const;

 private:
  PathVerdicts file_;
  std::map<std::string, PathVerdicts> subtests_;
};

// Reads the records of a journal with their findings. Only varied files are read twice.
class RecordReader {
 public:
  explicit RecordReader(Journal& journal);

  TestRecord record_of(std::uint32_t test);

 private:
  Journal& journal_;
  std::map<std::string, PathComparison> files_;  // By their plain names.
};

}  // namespace shoat
