#include "schedule/open_attempt.h"

#include <fmt/core.h>

#include <functional>
#include <utility>

#include "base/overloaded.h"
#include "base/text.h"
#include "plan/subtest_names.h"
#include "schedule/empty_caches.h"

namespace shoat {
namespace {

bool is_pending(const SubtestResult& subtest) { return subtest.status == Status::notrun; }

// As in one process, though the last of several knew only of later subtests.
void take_reason_of_first_worst(FileResult& result) {
  const auto is_worst = [&](const SubtestResult& subtest) {
    return subtest.ran && subtest.status == result.status;
  };
  const auto gave_reason = [&](const SubtestResult& subtest) {
    return is_worst(subtest) && subtest.reason == result.reason;
  };
  if (std::ranges::any_of(result.subtests, gave_reason))
    result.reason = std::ranges::find_if(result.subtests, is_worst)->reason;
}

// The subtests may have run in several processes, each of which knew only its own.
void sum_up_subtests(FileResult& result) {
  Times times{.parse = result.times.parse};
  for (const BuildResult& build : result.builds) times.build += build.seconds;
  for (SubtestResult& subtest : result.subtests) {
    times.launch += subtest.times.launch;
    times.read_back += subtest.times.read_back;
    times.reference += subtest.times.reference;
    subtest.times.parse = subtest.times.build = 0;
    if (subtest.status <= result.status) continue;
    result.status = subtest.status;
    result.reason = subtest.reason;
  }
  result.times = times;
}

// A build that must fail passes for any reason that it fails.
bool is_bad_news(const Event& event) {
  return std::visit(
      Overloaded{
          [](const BuildFinished& finished) { return !finished.build.built; },
          [](const SubtestFinished& finished) { return is_problem(finished.result.status); },
          [](const Finished& finished) { return is_problem(finished.status); },
          [](const auto&) { return false; },
      },
      event);
}

std::string during(Phase phase) { return fmt::format(" during {}", name_of(phase)); }

}  // namespace

bool died_at_exit(const FileResult& result) {
  return result.status >= Status::timeout && !result.errors.empty() &&
         result.errors.back().message.ends_with(during(Phase::exit));
}

bool died_at_start_up(const FileResult& result) {
  return !result.errors.empty() && result.errors.back().message.ends_with(during(Phase::start_up));
}

OpenAttempt::OpenAttempt(Journal& journal, Job job)
    : journal_(&journal),
      job_(job),
      attempt_(journal.take_partial_attempt(job)),
      out_(attempt_.out),
      err_(attempt_.err) {
  attempt_.start = wall_clock();
  attempt_.result.status = Status::notrun;
}

void OpenAttempt::start_process() {
  last_output_.clear();
  doubts_device_ = false;
  repeat_last_subtest_if_none_is_left();
}

// After a resume. Otherwise the driver would get nothing, and a crash or a hang at exit be missed.
void OpenAttempt::repeat_last_subtest_if_none_is_left() {
  std::vector<SubtestResult>& subtests = attempt_.result.subtests;
  if (std::ranges::any_of(subtests, is_pending)) return;
  const auto last =
      std::find_if(subtests.rbegin(), subtests.rend(), std::mem_fn(&SubtestResult::ran));
  if (last != subtests.rend()) *last = {last->name};
}

void OpenAttempt::add_output(std::string_view out, std::string_view err) {
  constexpr std::size_t kept_for_a_crash = 4096;
  if (out.empty() && err.empty()) return;
  out_.append(out);
  err_.append(err);
  for (const auto& [text, kept] : {std::pair{out, &unjournalled_.out}, {err, &unjournalled_.err}}) {
    kept->append(text.substr(0, room_in_journal_));
    room_in_journal_ -= std::min(room_in_journal_, text.size());
  }
  last_output_ = std::string(last_bytes(last_output_.append(out).append(err), kept_for_a_crash));
}

void OpenAttempt::add_event(const Event& event) {
  if (is_bad_news(event)) require_room_for_caches(journal_->run().options.empty_cache);
  record(event, attempt_.result);
  unjournalled_.returncode = attempt_.returncode;
  if (journal_->add_event(job_, event, unjournalled_)) unjournalled_ = {};
  std::visit(Overloaded{
                 [this](const PhaseStarted& started) {
                   phase_ = started.phase;
                   building_for_ = started.subtests;
                 },
                 [this](const SubtestStarted& started) {
                   running_ = started;
                   building_for_.clear();
                   phase_ = Phase::launch;
                 },
                 [this](const SubtestFinished&) { running_.reset(); },
                 [this](const Finished&) { has_verdict_ = true; },
                 [](const auto&) {},
             },
             event);
}

void OpenAttempt::add_death(const Death& death) {
  require_room_for_caches(journal_->run().options.empty_cache);
  const std::string reason = phase_ ? death.what + during(*phase_) : death.what;
  doubts_device_ = death.status == Status::timeout || phase_ == Phase::start_up;
  attempt_.returncode = death.returncode;
  attempt_.result.device = journal_->run().device;
  if (!building_for_.empty()) {
    for (const std::uint64_t subtest : std::exchange(building_for_, {}))
      blame_subtest({subtest}, death.status, reason);
    return;
  }
  // Each later subtest would wait for the same launch.
  const bool blocks_the_rest = running_ && running_->shares_launches && phase_ == Phase::launch &&
                               death.status == Status::timeout;
  if (!running_) attempt_.result.errors.push_back({Place{entry().file}, reason});
  if (!running_ || blocks_the_rest) give_verdict(death.status, reason);
  if (running_) blame_subtest(*running_, death.status, reason);
}

void OpenAttempt::blame_subtest(const SubtestStarted& started, Status status,
                                const std::string& reason) {
  add_event(SubtestFinished{started.subtest,
                            {
                                .name = attempt_.result.subtests.at(started.subtest).name,
                                .status = status,
                                .reason = reason,
                                .line = started.line,
                                .listing = started.listing,
                                .ran = true,
                                .output = valid_utf8(last_output_),
                            }});
}

void OpenAttempt::note_files_before(const std::vector<std::string>& names) {
  if (!names.empty()) attempt_.files_before = names;
}

void OpenAttempt::give_verdict(Status status, const std::string& reason) {
  FileResult& result = attempt_.result;
  for (SubtestResult& subtest : result.subtests) {
    if (is_pending(subtest)) subtest = {subtest.name, status, reason};
  }
  if (status >= result.status) {
    result.status = status;
    result.reason = reason;
  }
  has_verdict_ = true;
}

Omissions OpenAttempt::omissions() {
  Omissions omissions;
  std::vector<SubtestResult>& subtests = attempt_.result.subtests;
  for (std::size_t i = 0; i < subtests.size(); ++i) {
    if (journal_->expectations().skips(entry().name, subtests[i].name))
      subtests[i] = {subtests[i].name, Status::skip, std::string(skips_list_reason)};
    if (!is_pending(subtests[i])) omissions.subtests.push_back(i);
  }
  // Before the driver gets the file, which may end this process too.
  journal_->flush();
  return omissions;
}

bool OpenAttempt::needs_another_process() const {
  return !has_verdict_ && std::ranges::any_of(attempt_.result.subtests, is_pending);
}

const FileResult& OpenAttempt::conclude() {
  sum_up_subtests(attempt_.result);
  take_reason_of_first_worst(attempt_.result);
  show_own_problem();
  return attempt_.result;
}

// Piglit's reports count a test's subtests instead of the test, and would lose this problem.
void OpenAttempt::show_own_problem() {
  FileResult& result = attempt_.result;
  if (result.subtests.empty() || !is_problem(result.status) ||
      std::ranges::count(result.subtests, result.status, &SubtestResult::status) != 0) {
    return;
  }
  std::vector<std::string> names(result.subtests.size());
  std::ranges::transform(result.subtests, names.begin(), &SubtestResult::name);
  names.emplace_back(exit_subtest_name);
  result.subtests.push_back({distinct_subtest_names(names).back(), result.status, result.reason});
}

Attempt OpenAttempt::close() {
  if (conclude().status == Status::fail && attempt_.returncode == 0 && !entry().file.empty())
    attempt_.returncode = 1;
  attempt_.out = out_.text();
  attempt_.err = err_.text();
  attempt_.end = wall_clock();
  return std::move(attempt_);
}

}  // namespace shoat
