#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "base/style.h"
#include "results/record.h"
#include "results/tally.h"

namespace shoat {

// One line on a test that was unexpected or a flake.
std::string verdict_line(const TestRecord& record, const Style& style);

// What a run ends with: its unexpected results, the command that repeats each, and the counts.
class RunSummary {
 public:
  // `run` is read as it is at each call, and must outlive this.
  RunSummary(const RunInfo& run, Style style) : run_(run), style_(style) {}

  void add(const TestRecord& record);
  void print(const std::string& folder) const;

  bool has_unexpected() const { return unexpected_count_ != 0; }
  const Tally& tally() const { return tally_; }

 private:
  void add_unexpected(const TestRecord& record);
  void add_findings(const TestRecord& record);
  std::string stale_baseline() const;
  std::string last_line() const;
  void print_section(std::string_view heading, std::string_view body) const;

  const RunInfo& run_;
  Style style_;
  Tally tally_;
  std::uint64_t unexpected_count_ = 0;
  std::uint64_t flake_count_ = 0;
  std::string unexpected_;
  std::string flakes_;
  std::set<std::string> findings_;  // Lines, which each path that fails would repeat.
};

}  // namespace shoat
