#include "schedule/external_command.h"

#include <fmt/core.h>

namespace shoat {

ExternalCommand::ExternalCommand(ProcessHost& host, const RunInfo& run, OpenAttempt& attempt)
    : run_(run),
      child_(host, {attempt.entry().command, attempt.entry().directory, piglit_environment(run)},
             run.options.timeout) {
  attempt.add_event(Planned{.device = run.device});
}

bool ExternalCommand::advance(OpenAttempt& attempt) {
  const ChildNews news = child_.take_news();
  attempt.add_output(news.out, news.err);
  if (output_.add(news.out)) child_.allow(run_.options.timeout);
  if (!news.ending) return false;

  output_.end();
  report_subtests(attempt);
  if (news.ending->kind == Ending::Kind::exited) {
    report_exit(attempt, news.ending->number);
  } else {
    attempt.add_death(death_of(child_, *news.ending));
  }
  return true;
}

void ExternalCommand::report_subtests(OpenAttempt& attempt) const {
  const std::vector<SubtestResult> subtests = output_.subtests();
  Planned planned{.device = run_.device};
  for (const SubtestResult& subtest : subtests) planned.subtests.push_back(subtest.name);
  attempt.add_event(planned);
  for (std::size_t i = 0; i < subtests.size(); ++i)
    attempt.add_event(SubtestFinished{i, subtests[i]});
}

void ExternalCommand::report_exit(OpenAttempt& attempt, int code) const {
  attempt.set_returncode(code);
  const std::optional<Status> said = output_.result();
  if (output_.is_garbled()) {
    attempt.give_verdict(Status::fail, "the program printed a PIGLIT: line that cannot be read");
  } else if (!said || *said == Status::notrun) {
    attempt.give_verdict(Status::fail,
                         fmt::format("the program exited with code {} and gave no result", code));
  } else if (code != 0 && *said < Status::fail) {
    attempt.give_verdict(
        Status::fail,
        fmt::format("the program reported {}, but exited with code {}", name_of(*said), code));
  } else if (*said != Status::pass) {
    attempt.give_verdict(*said, fmt::format("the program reported {}", name_of(*said)));
  } else if (std::ranges::count(output_.subtests(), Status::notrun, &SubtestResult::status) != 0) {
    attempt.give_verdict(Status::fail, "the program announced a subtest and gave no result for it");
  } else {
    attempt.give_verdict(Status::pass, "");
  }
}

}  // namespace shoat
