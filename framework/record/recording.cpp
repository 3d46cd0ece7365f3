#include "record/recording.h"

#include <fmt/core.h>

#include <set>

#include "base/float_environment.h"
#include "record/output_edits.h"
#include "record/value_edits.h"

namespace shoat::recording {
namespace {

// The combinations of a section share its lines, so all of them have a say.
void keep_matching_sections(Plan& plan, const std::vector<Pattern>& subtests) {
  if (subtests.empty()) return;
  Plan matching{.tests = plan.tests};
  keep_matching_tests(matching, subtests);
  std::set<std::size_t> sections;
  for (const Test& test : matching.tests) sections.insert(test.location.offset);
  std::erase_if(plan.tests,
                [&](const Test& test) { return !sections.contains(test.location.offset); });
}

std::vector<Edit> edits_for(const Site& site) {
  // The driver may have changed it.
  const DefaultFloatEnvironment ieee;
  if (!site.failure.empty()) throw Refusal{site.failure};
  if (!site.sightings.empty() && !site.printings.empty())
    throw Refusal{"its key comes from a matrix"};
  return site.sightings.empty() ? output_edits(site.printings) : value_edits(site.sightings);
}

class Recorder {
 public:
  explicit Recorder(SourcePtr header) : header_(std::move(header)) {}

  void add(const Site& site) {
    const bool was_seen = !site.sightings.empty() || !site.printings.empty();
    if (!site.why_exempt.empty() || (!was_seen && site.failure.empty())) {
      remark(site, "left alone: " + (site.why_exempt.empty() ? site.skip : site.why_exempt));
      recording_.is_complete &= !site.has_blank;
      if (site.has_blank) still_blank_.push_back(site.location.offset);
      return;
    }
    try {
      accept(site, edits_for(site));
    } catch (const Refusal& refusal) {
      remark(site, "not recorded: " + refusal.reason);
      recording_.is_complete = false;
      if (site.has_blank) still_blank_.push_back(site.location.offset);
    }
  }

  SourcePtr write() {
    std::ranges::sort(edits_, {}, &Edit::start);
    recording_.text = edited(header_->text(), edits_);
    recording_.changed_lines = changed_.size();
    recorded_ = std::make_shared<const SourceFile>(header_->path(), recording_.text);
    for (const auto& [offset, text] : remarks_) say(line_now(offset), text);
    return recorded_;
  }

  // `result` is that of the recorded file.
  Recording finish(const FileResult& result) {
    recording_.is_complete &= result.status != Status::fail;
    for (const SubtestResult& subtest : result.subtests) {
      if (subtest.status != Status::fail) continue;
      for (const Mismatch& mismatch : subtest.mismatches)
        require_unchanged(mismatch.place, headline(mismatch));
      for (const Diagnostic& error : subtest.errors) require_unchanged(error.place, error.message);
      if (!subtest.mismatches.empty() && is_blank(subtest.mismatches.front().place)) continue;
      say(subtest.line, fmt::format("'{}' still fails: {}", subtest.name, subtest.reason));
    }
    return std::move(recording_);
  }

 private:
  void accept(const Site& site, const std::vector<Edit>& edits) {
    if (edits.empty()) return;
    edits_.insert(edits_.end(), edits.begin(), edits.end());
    changed_.emplace_back(site.location.offset, edits.back().end);
    if (!site.skip.empty()) remark(site, "recorded, though " + site.skip);
    const auto frees_a_value = [](const Edit& edit) {
      return edit.text.find('*') != edit.text.npos;
    };
    const auto lacks_a_write = [](const Sighting& seen) {
      return std::ranges::count(seen.is_unwritten, true) != 0;
    };
    if (std::ranges::any_of(edits, frees_a_value) &&
        std::ranges::any_of(site.sightings, lacks_a_write))
      remark(site, "'*' stands for what the kernel never wrote");
  }

  void remark(const Site& site, std::string text) {
    remarks_.emplace_back(site.location.offset, std::move(text));
  }

  void say(std::uint32_t line, std::string_view text) {
    recording_.remarks.push_back(fmt::format("{}:{}: {}", header_->path(), line, text));
  }

  std::uint32_t line_now(std::size_t offset) const {
    return recorded_->line_at(offset_after(edits_, offset));
  }

  // An edit that only inserts has its end at its start.
  std::uint32_t last_line_now(std::size_t end) const {
    return recorded_->line_at(offset_after(edits_, end + 1) - 1);
  }

  // A mismatch there is only one with the zeros that stand in.
  bool is_blank(const Place& place) const {
    return std::ranges::any_of(still_blank_,
                               [&](std::size_t offset) { return line_now(offset) == place.line; });
  }

  void require_unchanged(const Place& place, std::string_view message) const {
    for (const auto& [start, end] : changed_) {
      if (place.line < line_now(start) || place.line > last_line_now(end)) continue;
      throw Error(header_->place_at(start),
                  fmt::format("nothing is recorded, as a third run differs: {}", message),
                  "results that vary need a tolerance, or '*'");
    }
  }

  SourcePtr header_;
  SourcePtr recorded_;
  Recording recording_;
  std::vector<Edit> edits_;
  // These have offsets into the text as it was.
  std::vector<std::size_t> still_blank_;
  std::vector<std::pair<std::size_t, std::size_t>> changed_;
  std::vector<std::pair<std::size_t, std::string>> remarks_;
};

}  // namespace

Recording record_file(const std::string& path, const SourcePtr& header, LoadOptions options,
                      const std::vector<Pattern>& subtests, const RunPlan& run) {
  options.allows_blanks = true;
  const auto load_with = [&](const SourcePtr& text) {
    options.replacement = text;
    Plan plan = load_plan(path, options);
    keep_matching_sections(plan, subtests);
    return plan;
  };
  Plan plan = load_with(header);
  Recorder recorder(header);
  for (const Site& site : observe(plan, run)) recorder.add(site);
  return recorder.finish(run(load_with(recorder.write()), nullptr));
}

}  // namespace shoat::recording
