#include "report/summary/html_runs.h"

#include "report/summary/html_table.h"
#include "results/json_codec.h"

namespace shoat {
namespace {

template <class Items, class Count>
Json counts_by_name(const Items& items, Count count) {
  Json counts = Json::object();
  for (const auto item : items) {
    if (count(item) != 0) counts.set(std::string(name_of(item)), to_json(count(item)));
  }
  return counts;
}

Json tally_json(const Tally& tally) {
  return counts_by_name(statuses_best_first, [&](Status status) { return tally[status]; });
}

}  // namespace

Json run_json(const ComparedRun& run) {
  const RunInfo& info = run.info;
  return Json::object()
      .set("name", to_json(info.name))
      .set("revision", to_json(info.revision))
      .set("device", to_json(info.device.name))
      .set("platform", to_json(info.device.platform))
      .set("driver", to_json(info.device.driver_version))
      .set("tool", to_json(info.is_piglits() ? "Piglit" : "Shoat " + info.shoat_version))
      .set("start", to_json(info.start))
      .set("seconds", to_json(std::max(info.end - info.start, 0.0)))
      .set("finished", to_json(info.finished))
      .set("counts", tally_json(run.tally))
      .set("changes", counts_by_name(all_changes, [&](Change c) { return run.count_of(c); }))
      .set("flakes", to_json(run.flakes))
      .set("unexpected", to_json(run.unexpected));
}

Json timeline_json(const RunComparison& comparison) {
  Json runs = Json::array();
  for (const TimelineRun& run : comparison.timeline()) {
    runs.push(Json::object()
                  .set("name", to_json(run.name))
                  .set("revision", to_json(run.revision))
                  .set("counts", tally_json(run.tally))
                  .set("unexpected", to_json(run.unexpected)));
  }
  return runs;
}

std::string summary_json(const RunComparison& comparison, const Verdict& verdict,
                         const Json& site) {
  Json runs = Json::array();
  for (const ComparedRun& run : comparison.runs()) runs.push(run_json(run));
  return Json::object()
      .set("verdict",
           Json::object().set("good", to_json(verdict.good)).set("text", to_json(verdict.text)))
      .set("statuses", to_json(std::vector(statuses_best_first.begin(), statuses_best_first.end())))
      .set("changes", to_json(std::vector(all_changes.begin(), all_changes.end())))
      .set("tests_a_chunk", to_json(tests_a_chunk))
      .set("side_by_side", to_json(comparison.order() == RunOrder::side_by_side))
      .set("runs", std::move(runs))
      .set("timeline", timeline_json(comparison))
      .set("site", site)
      .on_one_line();
}

}  // namespace shoat
