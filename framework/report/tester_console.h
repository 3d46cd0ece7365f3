#pragma once

#include <string>

#include "base/style.h"
#include "report/failure_text.h"
#include "results/events.h"

namespace shoat {

// What cl-program-tester tells a person about one file on one device.
class TesterConsole {
 public:
  TesterConsole(std::string file, Style style)
      : file_(std::move(file)), style_(style), failures_(style) {}

  // The text for `event`, which `result` already includes. A subtest's name comes before it runs
  // and its status after, so that a crash or a hang shows where it is.
  std::string text_for(const Event& event, const FileResult& result);

 private:
  std::string heading(const Planned& planned, DriverPath path) const;
  std::string verdict(const FileResult& file, const SubtestResult& result);
  std::string summary(const FileResult& result) const;

  std::string file_;
  Style style_;
  SubtestFailures failures_;
  bool subtest_running_ = false;
};

}  // namespace shoat
