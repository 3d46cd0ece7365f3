#pragma once

// One driver's night: its state, and its part in each file of the site.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "report/summary/text_sink.h"
#include "report/summary/verdict.h"
#include "results/json.h"
#include "results/runs/reading.h"

namespace shoat {

// From the best to the worst.
enum class DriverState { clean, regressed, broken };

std::string_view name_of(DriverState state);

struct DriverRuns {
  std::string name;
  std::vector<std::string> paths;     // Oldest first. The last is tonight's, unless it is broken.
  std::optional<std::string> broken;  // A line on why, then a log.
};

class DriverNight {
 public:
  explicit DriverNight(const DriverRuns& driver);

  DriverState state() const;
  // For a broken driver, the first line of why.
  Verdict verdict(Quote quote = unquoted) const;
  const RunComparison& comparison() const { return nights_.comparison; }

  // Tonight's run under the driver's name, or none if it is broken. It can be taken once.
  std::optional<RunOutcomes> take_run();

  Json card() const;
  std::string digest() const;
  void write_suite(const TextSink& out) const;

 private:
  std::string_view log() const;

  std::string name_;
  Nights nights_;
  std::optional<std::string> broken_;
};

}  // namespace shoat
