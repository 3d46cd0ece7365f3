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

// An earlier night in which a driver had no run.
struct BrokenNight {
  std::string name;
  std::size_t runs_before = 0;
};

struct DriverRuns {
  std::string name;
  std::vector<std::string> paths;     // Oldest first. The last is tonight's, unless it is broken.
  std::optional<std::string> broken;  // A line on why, then a log.
  std::vector<BrokenNight> broken_nights;
};

class DriverNight {
 public:
  DriverNight(const DriverRuns& driver, const std::string& night);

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
  std::vector<BrokenNight> broken_nights_;  // With tonight, and placed in the timeline.
};

}  // namespace shoat
