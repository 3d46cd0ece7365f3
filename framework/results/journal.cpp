#include "results/journal.h"

#include <fmt/core.h>

#include <utility>

#include "base/atomic_file.h"
#include "results/conclusion.h"
#include "results/event_json.h"
#include "results/record_json.h"

namespace shoat {

template <>
inline constexpr auto json_fields<Job> =
    std::tuple{Field{"test", &Job::test}, Field{"attempt", &Job::attempt}};

template <>
inline constexpr auto json_fields<MachineState> =
    std::tuple{Field{"boot", &MachineState::boot}, Field{"container", &MachineState::container},
               Field{"out_of_memory_kills", &MachineState::out_of_memory_kills}};

namespace {

constexpr int journal_version = 1;

Json entry_with(const char* key, Json value) { return Json::object().set(key, std::move(value)); }

std::uint32_t checked_attempts(std::int64_t count, std::int64_t least) {
  if (count < least || count > most_repeats) throw Error("the number of attempts is out of range");
  return static_cast<std::uint32_t>(count);
}

Json strikes_entry(const std::set<std::uint32_t>& tests, Strikes::Cause cause) {
  return entry_with("strikes", to_json(std::vector(tests.begin(), tests.end())))
      .set("discard", to_json(cause == Strikes::Cause::device_loss))
      .set("restart", to_json(cause == Strikes::Cause::restart))
      .set("collapse", to_json(cause == Strikes::Cause::collapse));
}

Strikes::Cause cause_in(const Json& entry) {
  if (from_json<bool>(entry["discard"])) return Strikes::Cause::device_loss;
  if (from_json<bool>(entry["collapse"])) return Strikes::Cause::collapse;
  return from_json<bool>(entry["restart"]) ? Strikes::Cause::restart : Strikes::Cause::kill;
}

}  // namespace

void Journal::create(const std::string& path, const RunInfo& run, const Expectations& expectations,
                     const std::vector<TestEntry>& tests) {
  AtomicFile file(path);
  const ExpectationLists& lists = expectations.lists();
  const ExpectationLists patterns{.skips = lists.skips, .flakes = lists.flakes};
  const Json header = entry_with("format_version", to_json(journal_version))
                          .set("run", to_json(run))
                          .set("expectations", to_json(patterns))
                          .set("baseline_count", to_json(lists.baseline.size()));
  file.append(header.on_one_raw_line() + "\n");
  // A line each, because a long baseline as one JSON value would need more memory than the run.
  for (const BaselineLine& line : lists.baseline)
    file.append(to_json(line).on_one_raw_line() + "\n");
  for (const TestEntry& test : tests) file.append(to_json(test).on_one_raw_line() + "\n");
  file.commit();
}

Journal::Journal(const std::string& path, LineFile::Access access)
    : path_(path), file_(path, access, [this](std::string_view line, LineFile::Span span) {
        replay(line, span);
      }) {
  if (is_in_header())
    throw Error(Place{path_}, "the journal is cut short before its list of tests ends");
  expectations_ = Expectations(std::exchange(lists_, {}), !run().options.subtests.empty());
}

bool Journal::is_in_header() const {
  return !run_ || baseline_left_ != 0 || tests_.size() < run_->test_count;
}

void Journal::replay(std::string_view line, LineFile::Span span) {
  const bool in_header = is_in_header();
  try {
    const Json entry = Json::parse(line);
    if (!run_) {
      read_header(entry);
    } else if (baseline_left_ != 0) {
      lists_.baseline.push_back(from_json<BaselineLine>(entry));
      --baseline_left_;
    } else if (in_header) {
      tests_.push_back(from_json<TestEntry>(entry));
      progress_.push_back({.wanted = run_->options.repeat});
    } else {
      apply(entry, span);
    }
  } catch (const std::exception& exception) {
    if (in_header)
      throw Error(Place{path_}, fmt::format("cannot read this journal: {}", exception.what()));
    // A machine that goes down can leave a hole in the file. What stood there is run again.
  }
}

void Journal::read_header(const Json& header) {
  require_known_version(header["format_version"], journal_version);
  lists_ = from_json<ExpectationLists>(header["expectations"]);
  baseline_left_ = from_json<std::uint64_t>(header["baseline_count"]);
  run_ = from_json<RunInfo>(header["run"]);
  checked_attempts(run_->options.repeat, 1);
}

void Journal::apply(const Json& entry, LineFile::Span span) {
  if (!entry["session"].is_null()) {
    machine_ = from_json<MachineState>(entry);
    has_lost_device_ = false;
    return running_.clear();
  }
  if (!entry["strikes"].is_null()) return apply_strikes(entry);
  if (!entry["again"].is_null()) {
    for (const std::uint32_t test : from_json<std::vector<std::uint32_t>>(entry["again"]))
      progress_.at(test).wanted = 2;
    return;
  }

  const auto job = from_json<Job>(entry["job"]);
  Progress& progress = progress_.at(job.test);
  if (!entry["event"].is_null()) return apply_event(job, entry);
  progress.wanted = checked_attempts(entry["wanted"].as_integer(), 0);
  progress.attempts[job.attempt] = span;
  strikes_.note_end_of_attempt(job.test);
  partial_attempts_.erase(job);
  running_.erase(job);
}

void Journal::apply_event(Job job, const Json& entry) {
  const Event event = event_from_json(entry["event"]);
  running_.insert(job);
  auto& [attempt, programs, subtests] = partial_attempts_[job];
  record(event, attempt.result);
  attempt.out += valid_utf8(from_json<std::string>(entry["out"]));
  attempt.err += valid_utf8(from_json<std::string>(entry["err"]));
  read_json(entry["returncode"], attempt.returncode);
  if (const auto* built = std::get_if<BuildFinished>(&event))
    programs = std::max<std::uint64_t>(programs, built->program + 1);
  if (const auto* ended = std::get_if<SubtestFinished>(&event)) subtests.insert(ended->subtest);
  strikes_.note_progress(job.test, programs + subtests.size());
}

void Journal::apply_strikes(const Json& entry) {
  const auto tests = from_json<std::vector<std::uint32_t>>(entry["strikes"]);
  const Strikes::Cause cause = cause_in(entry);
  strikes_.add(cause, {tests.begin(), tests.end()});
  running_.clear();
  has_lost_device_ = cause == Strikes::Cause::device_loss;
  if (!has_lost_device_) return;
  for (const std::uint32_t test : tests) {
    progress_.at(test) = {.wanted = run_->options.repeat};
    std::erase_if(partial_attempts_,
                  [=](const auto& partial) { return partial.first.test == test; });
  }
}

void Journal::add(const Json& entry) { apply(entry, file_.append(entry.on_one_raw_line())); }

void Journal::begin_session(bool after_crash, const MachineState& machine) {
  std::set<std::uint32_t> struck;
  for (const Job job : running_) struck.insert(job.test);
  if (after_crash && !struck.empty())
    add(strikes_entry(struck, Strikes::cause_between(machine_, machine)));
  add(to_json(machine).set("session", to_json(wall_clock())));
  flush();
}

bool Journal::add_event(Job job, const Event& event, const Attempt& traces) {
  // A subtest that did not run gets its verdict from the file, which is then tried as a whole.
  const auto* subtest = std::get_if<SubtestFinished>(&event);
  const bool starts = std::holds_alternative<Planned>(event);
  if (!starts && !std::holds_alternative<BuildFinished>(event) && !(subtest && subtest->result.ran))
    return false;
  Json entry = entry_with("job", to_json(job)).set("event", event_to_json(event));
  if (!traces.out.empty()) entry.set("out", to_json(traces.out));
  if (!traces.err.empty()) entry.set("err", to_json(traces.err));
  if (traces.returncode != 0) entry.set("returncode", to_json(traces.returncode));
  file_.append(entry.on_one_raw_line());
  has_unsynced_start_ |= starts;
  return true;
}

void Journal::add_attempt(Job job, const Attempt& attempt, std::uint32_t wanted) {
  add(entry_with("job", to_json(job))
          .set("wanted", to_json(wanted))
          .set("attempt", to_json(attempt)));
}

void Journal::want_second_attempts(const std::vector<std::uint32_t>& tests) {
  add(entry_with("again", to_json(tests)));
}

void Journal::add_device_loss(const std::set<std::uint32_t>& tests) {
  add(strikes_entry(tests, Strikes::Cause::device_loss));
  flush();
}

void Journal::sync_starts() {
  flush();
  if (std::exchange(has_unsynced_start_, false)) file_.sync();
}

bool Journal::is_settled(std::uint32_t test) const {
  return progress_[test].attempts.size() >= progress_[test].wanted;
}

std::vector<Job> Journal::unfinished_jobs() const {
  std::vector<Job> jobs;
  for (std::uint32_t test = 0; test < progress_.size(); ++test) {
    for (std::uint32_t attempt = 0; attempt < progress_[test].wanted && !is_settled(test);
         ++attempt) {
      if (!progress_[test].attempts.contains(attempt)) jobs.push_back({test, attempt});
    }
  }
  return jobs;
}

Attempt Journal::take_partial_attempt(Job job) {
  auto partial = partial_attempts_.extract(job);
  return partial ? std::move(partial.mapped().attempt) : Attempt{};
}

TestRecord Journal::record_of(std::uint32_t test) {
  Conclusion conclusion(*run_, expectations_, tests_[test]);
  for (const auto& [number, span] : progress_[test].attempts) {
    conclusion.add(from_json<Attempt>(Json::parse(file_.read(span))["attempt"]));
  }
  const auto partial = partial_attempts_.find({test, 0});
  if (progress_[test].attempts.empty() && partial != partial_attempts_.end())
    conclusion.add(partial->second.attempt);
  return conclusion.finish();
}

}  // namespace shoat
