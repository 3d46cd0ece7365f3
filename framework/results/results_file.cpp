#include "results/results_file.h"

#include <fmt/core.h>
#include <unistd.h>

#include "results/expectation_files.h"

#include "results/record_json.h"
#include "results/results_folder.h"

namespace shoat {
namespace {

Json piglit_object(const char* type) { return Json::object().set("__type__", Json::text(type)); }

Json piglit_time(double start, double end) {
  return piglit_object("TimeAttribute").set("start", to_json(start)).set("end", to_json(end));
}

Json piglit_test(const TestRecord& record, const std::string& explanation) {
  const Attempt& verdict = record.verdict;
  Json subtests = piglit_object("Subtests");
  for (const SubtestResult& subtest : verdict.result.subtests) {
    subtests.set(lower_case(subtest.name), to_json(subtest.status));
  }
  return piglit_object("TestResult")
      .set("result", to_json(verdict.result.status))
      .set("subtests", std::move(subtests))
      .set("command", to_json(record.command))
      .set("environment", Json::text(""))
      .set("out", to_json(explanation + verdict.out))
      .set("err", to_json(verdict.err))
      .set("returncode", to_json(verdict.returncode))
      .set("pid", Json::array())
      .set("dmesg", Json::text(""))
      .set("exception", {})
      .set("traceback", {})
      .set("time", piglit_time(verdict.start, verdict.end))
      .set("shoat", to_json(record));
}

// What Piglit's summaries show of the machine.
Json piglit_info(const RunInfo& run) {
  Json system = Json::object()
                    .set("device", to_json(describe_driver(run)))
                    .set("shoat", to_json(run.shoat_version));
  return Json::object().set("system", std::move(system));
}

}  // namespace

ResultsWriter::ResultsWriter(const std::string& folder)
    : folder_(folder), results_(results_path(folder)), failures_(failures_path(folder)) {
  results_.append(fmt::format(
      R"({{"__type__":"TestrunResult","results_version":{},"shoat_format_version":{},"tests":{{)",
      piglit_results_version, results_format_version));
}

void ResultsWriter::add(const TestRecord& record, const std::string& explanation) {
  results_.append(fmt::format("{}\n{}:{}", has_tests_ ? "," : "",
                              to_json(record.entry.name).on_one_line(),
                              piglit_test(record, explanation).on_one_line()));
  has_tests_ = true;
  for (const Surprise& surprise : record.unexpected)
    failures_.append(baseline_line(record.entry.name, surprise));
}

void ResultsWriter::commit(const RunInfo& run) {
  results_.append("\n}");
  for (const auto& [key, value] : {std::pair{"name", to_json(run.name)},
                                   {"options", to_json(run.options)},
                                   {"info", piglit_info(run)},
                                   {"time_elapsed", piglit_time(run.start, run.end)},
                                   {"shoat", to_json(run)}}) {
    results_.append(fmt::format(",\n\"{}\":{}", key, value.on_one_line()));
  }
  results_.append("}\n");
  failures_.prepare();
  results_.prepare();
  // Its presence says that all is there, and of one run.
  unlink(results_path(folder_).c_str());
  failures_.commit();
  results_.commit();
}

}  // namespace shoat
