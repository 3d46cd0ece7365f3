#include "report/site/driver_night.h"

#include <fmt/core.h>

#include <span>

#include "base/capped_log.h"
#include "base/text.h"
#include "report/summary/html_details.h"
#include "report/summary/html_runs.h"
#include "report/summary/junit_summary.h"
#include "report/summary/markdown.h"
#include "report/summary/markdown_findings.h"
#include "report/summary/markdown_summary.h"
#include "results/json_codec.h"

namespace shoat {

template <>
inline constexpr auto json_fields<UnusableRun> = std::tuple{
    Field{"path", &UnusableRun::path},
    Field{"reason", &UnusableRun::reason},
};

template <>
inline constexpr auto json_fields<BrokenNight> = std::tuple{
    Field{"name", &BrokenNight::name},
    Field{"runs_before", &BrokenNight::runs_before},
};

namespace {

constexpr std::size_t nights_with_columns = 14;

std::string left_out_list(const std::vector<UnusableRun>& runs) {
  std::vector<std::string> items(runs.size());
  std::ranges::transform(runs, items.begin(), [](const UnusableRun& run) {
    return fmt::format("{}: {}", code_span(run.path), code_span(run.reason));
  });
  return capped_list(fmt::format("Runs left out ({})", runs.size()), items);
}

// The timeline lacks the runs that are left out.
std::vector<BrokenNight> placed_in_timeline(const DriverRuns& driver, const Nights& nights) {
  const auto is_usable = [&](const std::string& path) {
    return std::ranges::count(nights.left_out, path, &UnusableRun::path) == 0;
  };
  std::vector<BrokenNight> placed = driver.broken_nights;
  for (BrokenNight& night : placed) {
    const auto before = std::span(driver.paths).first(night.runs_before);
    night.runs_before = static_cast<std::size_t>(std::ranges::count_if(before, is_usable));
  }
  return placed;
}

}  // namespace

std::string_view name_of(DriverState state) {
  constexpr std::array<std::string_view, 3> names{"clean", "regressed", "broken"};
  return names[static_cast<std::size_t>(state)];
}

DriverNight::DriverNight(const DriverRuns& driver, const std::string& night)
    : name_(driver.name),
      nights_(read_nights(driver.paths, nights_with_columns, html_details)),
      broken_nights_(placed_in_timeline(driver, nights_)) {
  if (driver.broken) {
    const std::string_view reason = trim(*driver.broken);
    broken_ = reason.empty() ? "no reason was given" : CappedLog(reason).text();
  } else if (driver.paths.empty()) {
    broken_ = "it has no run";
  } else if (!nights_.newest) {
    const UnusableRun& tonight = nights_.left_out.front();
    broken_ = fmt::format("tonight's run is of no use: {}\n{}", tonight.reason, tonight.path);
    nights_.left_out.erase(nights_.left_out.begin());
  }
  if (broken_) broken_nights_.push_back({night, comparison().timeline().size()});
}

DriverState DriverNight::state() const {
  if (broken_) return DriverState::broken;
  return verdict().good ? DriverState::clean : DriverState::regressed;
}

Verdict DriverNight::verdict(Quote quote) const {
  if (!broken_) return strict_verdict_of(comparison(), quote);
  std::string_view reason = *broken_;
  return {false, quote(take_line(reason))};
}

std::string_view DriverNight::log() const {
  std::string_view rest = broken_ ? *broken_ : std::string_view();
  take_line(rest);
  return rest;
}

std::optional<RunOutcomes> DriverNight::take_run() {
  if (broken_ || !nights_.newest) return std::nullopt;
  nights_.newest->info.name = name_;
  return std::exchange(nights_.newest, std::nullopt);
}

Json DriverNight::card() const {
  const std::vector<ComparedRun>& runs = comparison().runs();
  const auto drifts = [&](const MeasuredFunction& function) {
    return function.standing(runs.size() - 1) == Standing::drifting;
  };
  return Json::object()
      .set("name", to_json(name_))
      .set("state", to_json(state()))
      .set("verdict", to_json(verdict().text))
      .set("log", to_json(log()))
      .set("run", runs.empty() ? Json() : run_json(runs.back()))
      .set("drifting", to_json(std::ranges::count_if(comparison().accuracy().functions(), drifts)))
      .set("timeline", timeline_json(comparison()))
      .set("broken_nights", to_json(broken_nights_))
      .set("left_out", to_json(nights_.left_out));
}

std::string DriverNight::digest() const {
  const std::string heading =
      fmt::format("{} ({}): {}", code_span(name_), name_of(state()), verdict(code_span).text);
  if (!broken_) return markdown_summary(comparison(), heading) + left_out_list(nights_.left_out);
  std::string text = fmt::format("## {}\n", heading);
  if (!log().empty()) text += "\n" + code_block(log());
  if (!comparison().timeline().empty())
    text +=
        fmt::format("\nIts last complete run is {}.\n", run_span(comparison().timeline().back()));
  return text + left_out_list(nights_.left_out);
}

void DriverNight::write_suite(const TextSink& out) const {
  if (broken_) return write_broken_suite(name_, *broken_, out);
  // Its logs are not the page's details, so the last two runs are read again.
  const std::vector<std::string>& paths = nights_.paths;
  write_driver_suite(
      compare_runs({paths.end() - (paths.size() > 1 ? 2 : 1), paths.end()}, junit_log), name_, out);
}

}  // namespace shoat
