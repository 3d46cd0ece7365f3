#include "results/runs/piglit_results.h"

#include <fmt/core.h>

#include "base/capped_log.h"
#include "base/pattern.h"
#include "base/text.h"
#include "process/process_table.h"
#include "results/record_json.h"
#include "results/results_file.h"

namespace shoat {
namespace {

std::string text_of(const JsonView& value) { return from_json<std::string>(value); }

// Piglit keeps what clinfo printed, in which the first device is its default.
DeviceIdentity device_in(const std::string& clinfo) {
  const auto value_of = [&](std::string_view label) {
    const Pattern line(fmt::format(R"((?m)^ +{} +(\S.*)$)", label), Pattern::Syntax::perl);
    return line.first_group_in(clinfo).value_or("");
  };
  return {.platform = value_of("Platform Name"),
          .name = value_of("Device Name"),
          .driver_version = value_of("Driver Version")};
}

void read_subtests(const JsonView& subtests, FileResult& result) {
  if (subtests.is_null()) return;
  subtests.for_each_member([&](std::string_view name, const JsonView& status) {
    if (name == "__type__") return;
    result.subtests.push_back(
        {.name = std::string(name), .status = from_json<Status>(status), .ran = true});
  });
}

}  // namespace

RunInfo piglit_run_info(const JsonView& document) {
  const JsonView version = document["results_version"];
  if (version.is_null()) throw Error("neither Shoat nor Piglit wrote it");
  if (version.as_integer() > piglit_results_version) {
    throw Error(fmt::format("its version of Piglit's format is {}, and this Shoat reads up to {}",
                            version.as_integer(), piglit_results_version));
  }
  return {
      .name = text_of(document["name"]),
      .device = device_in(text_of(document["info"]["system"]["clinfo"])),
      .start = from_json<double>(document["time_elapsed"]["start"]),
      .end = from_json<double>(document["time_elapsed"]["end"]),
      .finished = true,
  };
}

TestRecord piglit_record(const std::string& name, const JsonView& test) {
  TestRecord record{.entry = {name}, .command = text_of(test["command"]), .attempts = 1};
  Attempt& attempt = record.verdict;
  FileResult& result = attempt.result;
  if (test["result"].is_null()) throw Error(fmt::format("{} has no result", in_quotes(name)));
  result.status = from_json<Status>(test["result"]);
  read_subtests(test["subtests"], result);
  read_json(test["returncode"], attempt.returncode);
  read_json(test["time"]["start"], attempt.start);
  read_json(test["time"]["end"], attempt.end);
  for (const SubtestResult& subtest : result.subtests) {
    result.status = worst(result.status, subtest.status);
    if (subtest.status > Status::warn) record.unexpected.push_back({subtest.name, subtest.status});
  }
  // Most of a file is what passing tests printed, which no report shows.
  if (!is_problem(result.status)) return record;

  if (result.status > Status::warn)
    record.unexpected.insert(record.unexpected.begin(), {"", result.status});
  if (result.status == Status::crash && attempt.returncode < 0)
    result.reason = "killed by " + signal_name(static_cast<int>(-attempt.returncode));
  attempt.out = CappedLog(text_of(test["out"])).text();
  CappedLog err;
  for (const char* part : {"err", "exception", "traceback", "dmesg"})
    err.append(text_of(test[part]));
  attempt.err = err.text();
  return record;
}

}  // namespace shoat
