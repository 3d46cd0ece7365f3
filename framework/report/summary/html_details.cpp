#include "report/summary/html_details.h"

#include <fmt/core.h>

#include "report/failure_text.h"
#include "results/result_json.h"

namespace shoat {
namespace {

struct MismatchView {
  std::string message;
  std::vector<std::vector<std::string>> rows;
  std::string worst;
  std::optional<Picture> picture;
};

struct AttemptView {
  Status status = Status::notrun;
  std::string reason;
  std::string explanation;
  std::string out;
  std::string err;
  std::vector<std::string> files_before;
};

// A test fills some of these, and a subtest others.
struct DetailsView {
  std::string command;
  std::vector<std::string> errors;
  std::optional<Status> expected;

  std::vector<BuildResult> builds;
  std::string builds_remark;
  std::string out;
  std::string err;
  std::optional<std::int64_t> returncode;
  std::optional<Times> times;
  std::vector<std::string> notes;
  std::string flake;
  std::vector<AttemptView> other_attempts;
  std::vector<std::string> files_before;

  std::optional<std::uint32_t> line;
  std::string listing;
  std::string output;
  std::vector<MismatchView> mismatches;
};

}  // namespace

template <>
inline constexpr auto json_fields<MismatchView> = std::tuple{
    Field{"message", &MismatchView::message},
    Field{"rows", &MismatchView::rows},
    Field{"worst", &MismatchView::worst},
    Field{"picture", &MismatchView::picture},
};

template <>
inline constexpr auto json_fields<AttemptView> = std::tuple{
    Field{"status", &AttemptView::status},
    Field{"reason", &AttemptView::reason},
    Field{"explanation", &AttemptView::explanation},
    Field{"out", &AttemptView::out},
    Field{"err", &AttemptView::err},
    Field{"files_before", &AttemptView::files_before},
};

template <>
inline constexpr auto json_fields<DetailsView> = std::tuple{
    Field{"command", &DetailsView::command},
    Field{"errors", &DetailsView::errors},
    Field{"expected", &DetailsView::expected},
    Field{"builds", &DetailsView::builds},
    Field{"builds_remark", &DetailsView::builds_remark},
    Field{"out", &DetailsView::out},
    Field{"err", &DetailsView::err},
    Field{"returncode", &DetailsView::returncode},
    Field{"times", &DetailsView::times},
    Field{"notes", &DetailsView::notes},
    Field{"flake", &DetailsView::flake},
    Field{"other_attempts", &DetailsView::other_attempts},
    Field{"files_before", &DetailsView::files_before},
    Field{"line", &DetailsView::line},
    Field{"listing", &DetailsView::listing},
    Field{"output", &DetailsView::output},
    Field{"mismatches", &DetailsView::mismatches},
};

namespace {

std::vector<std::string> rendered(const std::vector<Diagnostic>& errors) {
  std::vector<std::string> texts(errors.size());
  std::ranges::transform(errors, texts.begin(), [](const Diagnostic& e) { return render(e); });
  return texts;
}

MismatchView view_of(const Mismatch& mismatch) {
  MismatchView view{.message = render(Diagnostic{mismatch.place, headline(mismatch)}),
                    .worst = describe_worst(mismatch),
                    .picture = mismatch.picture};
  for (const Difference& difference : mismatch.first) {
    const DifferenceRow row = row_of(difference);
    view.rows.emplace_back(row.begin(), row.end());
  }
  return view;
}

constexpr std::size_t most_builds_shown = 4;

// Of many builds, a few that have something to say, the failed ones first.
std::vector<BuildResult> builds_to_show(const std::vector<BuildResult>& builds) {
  if (builds.size() <= most_builds_shown) return builds;
  std::vector<BuildResult> shown;
  for (const bool built : {false, true}) {
    for (const BuildResult& build : builds) {
      if (shown.size() == most_builds_shown) return shown;
      const bool is_new = std::ranges::find(shown, build.log, &BuildResult::log) == shown.end();
      if (build.built == built && is_new && !(built && trim(build.log).empty()))
        shown.push_back(build);
    }
  }
  return shown;
}

std::string builds_remark(const std::vector<BuildResult>& builds) {
  if (builds.size() <= most_builds_shown) return "";
  const auto failed = std::ranges::count(builds, false, &BuildResult::built);
  return counted(builds.size(), "build") + (failed == 0 ? "" : fmt::format(", {} failed", failed));
}

DetailsView view_of(const FileResult& file, const SubtestResult& subtest) {
  DetailsView view{.errors = rendered(subtest.errors), .listing = subtest.listing};
  if (has_build_log(file, subtest)) {
    view.builds = {{.log = subtest.output}};
  } else {
    view.output = subtest.output;
  }
  if (subtest.line != 0) view.line = subtest.line;
  for (const Mismatch& mismatch : subtest.mismatches) view.mismatches.push_back(view_of(mismatch));
  return view;
}

DetailsView view_of(const TestRecord& record) {
  const Attempt& verdict = record.verdict;
  DetailsView view{.errors = rendered(verdict.result.errors),
                   .builds = builds_to_show(verdict.result.builds),
                   .builds_remark = builds_remark(verdict.result.builds),
                   .out = verdict.out,
                   .err = verdict.err,
                   .notes = verdict.result.notes,
                   .flake = record.flake ? describe_flake(record) : "",
                   .files_before = verdict.files_before};
  if (verdict.returncode != 0) view.returncode = verdict.returncode;
  if (verdict.result.times != Times{}) view.times = verdict.result.times;
  for (const Attempt& other : record.other_attempts) {
    view.other_attempts.push_back({other.result.status, other.result.reason, explain(other.result),
                                   other.out, other.err, other.files_before});
  }
  return view;
}

}  // namespace

std::string html_details(const RunInfo& run, const TestRecord& record,
                         const SubtestResult* subtest) {
  if (subtest != nullptr && !is_problem(subtest->status)) return "";
  DetailsView view =
      subtest != nullptr ? view_of(record.verdict.result, *subtest) : view_of(record);
  view.command = command_for(run, record, subtest);
  const auto surprise = std::ranges::find(
      record.unexpected, subtest != nullptr ? subtest->name : "", &Surprise::subtest);
  if (surprise != record.unexpected.end()) view.expected = surprise->expected;
  return to_json(view).on_one_line();
}

}  // namespace shoat
